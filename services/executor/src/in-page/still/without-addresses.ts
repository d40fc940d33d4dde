const HOST = 'app.test';
const ORIGIN = `http://${HOST}`;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'];

const literal = (text: string): string =>
  text.replace(/[^\w\s]/g, (mark) => ('/.*+?^$|()[]{}\\'.includes(mark) ? `\\${mark}` : mark));

/** Gives the function that puts one made-up address in the place of each target's. Pure. */
export function withoutAddresses(targets: string[]): (text: string) => string {
  const urls = targets.map((target) => new URL(target));
  const differ = (part: 'hostname' | 'pathname'): boolean => new Set(urls.map((url) => url[part])).size > 1;
  const standIns = new Map<string, string>();
  for (const { protocol, hostname, port, pathname } of urls) {
    // A server that prints its address may know itself by another name for this machine.
    const names = port && LOOPBACK.includes(hostname) ? LOOPBACK : [hostname];
    for (const host of names.map((name) => (port ? `${name}:${port}` : name))) {
      for (const path of differ('pathname') ? [pathname.replace(/\/$/, ''), ''] : ['']) {
        const forms = { [host + path]: HOST, [`${protocol}//${host}${path}`]: ORIGIN };
        for (const [form, standIn] of Object.entries(forms))
          standIns
            .set(encodeURIComponent(form).toLowerCase(), encodeURIComponent(standIn))
            .set(form.toLowerCase(), standIn);
      }
    }
    if (differ('hostname')) standIns.set(hostname, HOST);
  }
  const forms = [...standIns.keys()].sort((a, b) => b.length - a.length).map(literal);
  const address = new RegExp(`(?:(?<![\\w.-])|(?<=%2f))(?:${forms.join('|')})(?![\\w-]|\\.\\w)`, 'gi');
  const ports = urls.map(({ port }) => port).filter(Boolean);
  const port = new RegExp(`(?<=\\bport:? ?)(?:${ports.join('|')})(?!\\d)`, 'gi');
  return (text) => {
    const plain = text.replace(address, (found) => standIns.get(found.toLowerCase()) ?? found);
    return ports.length > 0 ? plain.replace(port, '80') : plain;
  };
}
