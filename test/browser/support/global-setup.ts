import { buildPrivately, serveFolder } from './site';

export default async function buildAndServe() {
  const build = buildPrivately();
  const server = await serveFolder(build.site);
  process.env.ROOMCAST_SITE = server.address;
  process.env.ROOMCAST_COMMAND = build.command;
  return () => {
    server.close();
    build.remove();
  };
}
