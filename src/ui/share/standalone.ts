import { translator } from '../../locales/catalogue';
import { actionMessages } from '../../locales/en/actions';
import { download } from '../export/download';
import { toast } from '../widgets/toast';

const WHOLE_PLAYGROUND_FILE = 'rollout-playground.html';

/** The text of a build that is one file: the whole playground if `full`, and else only what an embed needs. */
export async function standaloneHtml(full: boolean): Promise<string> {
  if (import.meta.env.SINGLE_FILE) return ownHtml();
  const response = await fetch(full ? WHOLE_PLAYGROUND_FILE : 'embed.html');
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

export function savePlayground(): Promise<void> {
  return standaloneHtml(true).then(
    (html) => download(WHOLE_PLAYGROUND_FILE, html),
    () => toast({ text: translator(actionMessages)('downloadFailed'), tone: 'bad' }),
  );
}

/** A page on file:// cannot fetch itself. All that it was built with is still in its head. */
function ownHtml(): string {
  const built = [...document.head.querySelectorAll('meta, title, link, script, style[rel]')];
  const head = built.map(({ outerHTML }) => outerHTML).join('\n');
  return `<!doctype html>\n<html lang="en">\n<head>\n${head}\n</head>\n<body><div id="root"></div></body>\n</html>\n`;
}
