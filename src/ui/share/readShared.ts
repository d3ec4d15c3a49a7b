/** From a link or a file to something that the table of kinds can show, or to the reason why not. */
import { translator } from '../../locales/catalogue';
import { linkMessages } from '../../locales/en/links';
import type { Problem } from '../../scenario/problems';
import { EMPTY_SCENARIO, type Scenario, type TextFile } from '../../scenario/scenario';
import { unpackLink } from '../../share/unpackLink';
import type { Player } from '../../state/player';
import type { Update, UpdateRequest } from '../../worker/engineApi';
import { isKindId, kindOfFile } from './documentKinds';
import type { Shareable } from './shareStore';

const t = translator(linkMessages);

export type Read = { shared: Shareable; refusal?: never } | { shared?: never; refusal: string };

/** With any other problem, such as 0/0, a scenario opens and explains itself. */
const FATAL: readonly Problem['code'][] = ['badScenario', 'unknownScenarioField', 'newerScenario', 'pastLimit'];

async function refuse(key: 'refused' | 'refusedFile', problem: Problem): Promise<Read> {
  const { text: reason, line = 'none' } = (await import('../../locales/describeProblem')).describeProblem(problem);
  return { refusal: t(key, { reason, line }) };
}

/** The run is kept under the player's key, so loading the scenario afterwards does not compute it again. */
async function tryOut(
  player: Player,
  request: Omit<UpdateRequest, 'key'>,
): Promise<{ scenario?: Scenario; problems: Problem[] }> {
  const update = await player.ask<Update>((engine, { key }) => engine.update({ key, ...request }));
  return { scenario: update?.scenario, problems: update?.status === 'refused' ? update.problems : [] };
}

export async function readLink(fragment: string, player: Player): Promise<Read> {
  const { shared, problem } = unpackLink(fragment);
  if (problem)
    return problem.code === 'pastLimit' ? refuse('refused', { ...problem, message: '' }) : { refusal: t(problem.code) };
  const { kind, document, view } = shared;
  if (!isKindId(kind)) return { refusal: t('newer') };
  if (kind !== 'scenario') return { shared: { kind, document, view } };
  const { scenario, problems } = await tryOut(player, { scenario: document as Scenario });
  const fatal = problems.find(({ code }) => FATAL.includes(code));
  if (fatal) return refuse('refused', fatal);
  return scenario ? { shared: { kind, document: scenario, view } } : { refusal: t('unfetched') };
}

/** A manifest, or a saved document of any kind. */
export async function readFile(file: TextFile, player: Player): Promise<Read> {
  const kind = kindOfFile(file.text);
  if (kind) {
    const { documents, problems } = (await import('../../kube/manifest/read')).readManifests(file.text);
    return problems[0] ? refuse('refusedFile', problems[0]) : { shared: { kind, document: documents[0]?.value } };
  }
  const { scenario, problems } = await tryOut(player, { scenario: EMPTY_SCENARIO, edits: [{ type: 'open', file }] });
  if (problems[0]) return refuse('refusedFile', problems[0]);
  return scenario ? { shared: { kind: 'scenario', document: scenario } } : { refusal: t('unfetched') };
}
