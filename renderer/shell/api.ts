import type { Call } from '../../shared/api/call.ts';
import { openLink, type CallOptions, type Link } from '../../shared/api/link.ts';
import type { Bridge, Notice, Server } from '../../shared/bridge.ts';
import type { Failure } from '../../shared/errors.ts';

export const ENGINE_DIED: Failure = {
  kind: 'internal',
  text: {
    zh: '引擎意外退出，已自动重启。已保存的内容都在。',
    en: 'The engine stopped and was restarted. Everything saved is still there.',
  },
};

const links = new Map<Server, Promise<Link>>();
const noticeListeners = new Set<(notice: Notice) => void>();

function bridge(): Bridge {
  return (window as unknown as { spiderlab: Bridge }).spiderlab;
}

function connect(server: Server): Promise<Link> {
  return new Promise((resolve) => {
    window.addEventListener('message', function receivePort({ source, data, ports: [port] }: MessageEvent) {
      if (source !== window || data?.server !== server) return;
      window.removeEventListener('message', receivePort);
      const link = openLink({
        post: (message) => port.postMessage(message),
        on: (receive) => port.addEventListener('message', (event) => receive(event.data)),
      });
      port.start();
      resolve(link);
    });
    bridge().connect(server);
  });
}

/** Makes any call of the API. */
export async function call<Input, Output, Event>(
  declared: Call<Input, Output, Event>,
  input: NoInfer<Input>,
  options?: CallOptions<NoInfer<Event>>,
): Promise<Output> {
  const server = declared.runsIn === 'main' ? 'main' : 'engine';
  const link = links.get(server) ?? connect(server);
  links.set(server, link);
  return (await link).call(declared, input, options);
}

export function onNotice(listener: (notice: Notice) => void): () => void {
  noticeListeners.add(listener);
  return () => void noticeListeners.delete(listener);
}

export function listenToMain(): void {
  bridge().onNotice((notice) => {
    if (notice.type === 'engine-restarted') {
      void links.get('engine')?.then((link) => link.close(ENGINE_DIED));
      links.delete('engine');
    }
    for (const listener of noticeListeners) listener(notice);
  });
}
