import type { TextFile } from '../../scenario/scenario';
import type { Player } from '../../state/player';
import { toast } from '../widgets/toast';
import { DOCUMENT_KINDS } from './documentKinds';
import { readFile } from './readShared';

/** For a file that `kindOfFile` knows. */
export async function openDocument(file: TextFile, player: Player): Promise<void> {
  const { shared, refusal } = await readFile(file, player);
  if (!shared) return toast({ tone: 'bad', text: refusal });
  await (await DOCUMENT_KINDS[shared.kind]()).open(shared.document, { player, view: {} });
}
