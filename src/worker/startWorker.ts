/**
 * Starts a module worker by way of a small classic one, the only sort that a sandboxed frame allows. The build sends
 * every `?worker` import through here. Messages that come before the module has loaded are kept for it.
 */
export function startWorker(url: string): Worker {
  const { href, pathname } = new URL(url, location.href);
  const source = `{
    const early = [];
    const keep = (event) => {
      event.stopImmediatePropagation();
      early.push(event);
    };
    addEventListener('message', keep);
    import(${JSON.stringify(href)}).then(() => {
      removeEventListener('message', keep);
      for (const event of early) dispatchEvent(new MessageEvent('message', { data: event.data, ports: [...event.ports] }));
    }, reportError);
    URL.revokeObjectURL(location.href);
  }`;
  return new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })), { name: pathname });
}
