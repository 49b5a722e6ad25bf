import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** What no page of ours may do. */
const REFUSALS = ["default-src 'none'", "base-uri 'none'", "form-action 'none'"];

const SITE_POLICY = [
  ...REFUSALS,
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self' data:",
  "connect-src 'self' data: blob:",
];

function policyTag(policy: readonly string[]): string {
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`;
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** An exported page has its own scripts and style sheet, and asks no host for anything. */
export function playerPolicyTag(scripts: readonly string[], style: string): string {
  return policyTag([
    ...REFUSALS,
    `script-src ${scripts.map(hashOf).join(' ')}`,
    `style-src ${hashOf(style)}`,
    'worker-src blob:',
    'img-src data: blob:',
    'media-src data:',
    // Pictures and sounds that are dropped on it are read as blobs.
    'connect-src blob:',
  ]);
}

/** Keeps the built site to its own host. */
export const sitePolicy: Plugin = {
  name: 'site-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(/<meta charset.*?>/, (charset) => `${charset}\n    ${policyTag(SITE_POLICY)}`),
};
