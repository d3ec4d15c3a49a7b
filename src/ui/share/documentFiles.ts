/** Files of any kind of document. Unlike a link, a file keeps everything. */
import { isJsonObject } from '../../kube/json';
import { translator } from '../../locales/catalogue';
import { libraryMessages } from '../../locales/en/library';
import type { Player } from '../../state/player';
import { download, fileStem } from '../export/download';
import { toast } from '../widgets/toast';
import { DOCUMENT_KINDS } from './documentKinds';
import { titleOf } from './sharedScenario';
import type { Shareable } from './shareStore';

const t = translator(libraryMessages);

export async function documentText({ kind, document }: Shareable, player: Player): Promise<string> {
  const own = await DOCUMENT_KINDS[kind]();
  if (own.write) return own.write(document, player);
  const { printYaml } = await import('../../kube/manifest/print');
  // Field by field, because the printer would sort them, and the kind and title read best at the top.
  const fields = isJsonObject(document) ? Object.entries(document).filter(([, value]) => value !== undefined) : [];
  return fields.map(([key, value]) => printYaml({ [key]: value })).join('');
}

export async function saveDocument(shareable: Shareable, player: Player): Promise<void> {
  const name = `${fileStem(titleOf(shareable))}.${shareable.kind}.yaml`;
  const text = await documentText(shareable, player);
  download(name, text.replace(/^(#.*\n)?/, '$1# This file keeps everything, Secret values too.\n'));
  toast({ text: t('savedFile', { name }) });
}
