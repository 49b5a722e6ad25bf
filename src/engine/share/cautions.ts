import { LONGEST_SAFE_LINK } from './link';

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f..:.+\])$/;

/** Why a link may not work for whoever gets it. `hostname` is as a parsed URL gives it. */
export function cautionsAbout(link: string, hostname: string): string[] {
  const cautions: string[] = [];
  if (LOOPBACK.test(hostname)) {
    cautions.push(
      `The link points at ${hostname}, a loopback address, so others cannot open it: it works only on this computer.`,
    );
  }
  if (link.length > LONGEST_SAFE_LINK) {
    cautions.push(
      `The link has ${link.length} characters, and chat programs may cut one past 2,000.`,
    );
  }
  return cautions;
}
