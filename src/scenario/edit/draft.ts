/** What the editor asks about a text that has not been applied or replayed yet. */
import { getOrAdd } from '../../engine/core/memo';
import { decode } from '../../kube/decode';
import { applyDefaults } from '../../kube/defaults';
import { invalid } from '../../kube/errors';
import { type FieldPath, formatFieldPath } from '../../kube/json';
import { locate } from '../../kube/manifest/locate';
import { lineAt } from '../../kube/manifest/problems';
import { readManifests } from '../../kube/manifest/read';
import { strategicMerge } from '../../kube/patch/strategic';
import { threeWayPatch } from '../../kube/patch/threeWay';
import { podTemplatePath } from '../../kube/podTemplate';
import type { JsonObject, KubeObject } from '../../kube/types';
import { validate } from '../../kube/validate';
import { isFailure } from '../../kubectl/failure';
import { LAST_APPLIED, lastAppliedOf } from '../../kubectl/write/lastApplied';
import type { DraftReview } from '../details';
import { manifestProblems, problemsOfError, type ReadObject, readObjects } from '../open/initial';
import { namespaceOf } from '../open/neededObjects';
import { notesOnText } from '../open/notes';
import type { Run } from '../run/run';
import type { WorkloadId } from '../scenario';
import { objectsAt } from '../views/objectsAt';
import { controlsInText, MANIFEST_SETTING_IDS } from './controls';
import { differences } from './differences';
import { idOf } from './documents';
import { FIELDS } from './fields';

export interface DraftQuery {
  text: string;
  /** The text of the version that it is a draft of. A workspace file has none. */
  original?: string;
  focus?: WorkloadId;
  atMs: number;
}

const SHOWN_LENGTH = 80;

function shown(value: unknown): string | undefined {
  const text = typeof value === 'string' || value === undefined ? value : JSON.stringify(value);
  return text && text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH - 1)}…` : text;
}

function startsWith(path: FieldPath, prefix: FieldPath): boolean {
  return prefix.every((step, index) => path[index] === step);
}

export function reviewDraft(run: Run | undefined, { text, original, focus, atMs }: DraftQuery): DraftReview {
  const review: DraftReview = {
    problems: manifestProblems(text),
    applyProblems: [],
    notes: notesOnText(text),
    changes: [],
    startsRollout: false,
    controls: controlsInText(text, run?.focus(focus)?.id ?? focus),
  };
  if (review.problems.length > 0) return review;
  run?.reach(atMs);
  const liveByKind = new Map<string, Map<string, KubeObject>>();
  const liveOfKind = (kind: string): Map<string, KubeObject> =>
    getOrAdd(liveByKind, kind, () => {
      const objects = run ? objectsAt(run, kind, atMs) : [];
      return new Map(objects.map((each) => [`${each.metadata.namespace ?? ''}/${each.metadata.name}`, each]));
    });
  for (const read of readObjects(text)) {
    const { kind, metadata } = read.object;
    const live = liveOfKind(kind).get(`${namespaceOf(read.object)}/${metadata.name}`);
    const object = `${kind.toLowerCase()}/${metadata.name}`;
    if (live) addChanges(review, text, read, live, object);
    else review.changes.push({ object, path: '', line: lineAt(text, read.document.range.start) });
  }
  if (text !== original)
    review.suggestion =
      original !== undefined && (review.applyProblems.length > 0 || isWhatIf(original, text)) ? 'replay' : 'applyNow';
  return review;
}

/** Works out what `kubectl apply` would make of the live object. */
function addChanges(review: DraftReview, text: string, read: ReadObject, live: KubeObject, object: string): void {
  const { document } = read;
  const { kind, metadata } = live;
  try {
    const merged = decode(
      strategicMerge(live, threeWayPatch(lastAppliedOf(live), read.applied, live, kind), kind),
      'drop',
    );
    applyDefaults(merged, live);
    const template = podTemplatePath(kind);
    for (const { path, from, to } of differences(
      { ...decode(live, 'drop'), status: null },
      { ...merged, status: null },
    )) {
      if (path.at(-1) === LAST_APPLIED) continue;
      const { exact, key, value } = locate(document, path);
      const line = exact ? lineAt(text, (key ?? value).start) : undefined;
      review.changes.push({ object, path: formatFieldPath(path), from: shown(from), to: shown(to), line });
      review.startsRollout ||= template?.length === 2 && startsWith(path, template);
    }
    const causes = validate(merged, live);
    if (causes.length > 0) throw invalid(kind, metadata.name, causes);
  } catch (error) {
    if (!isFailure(error)) throw error;
    review.applyProblems.push(...problemsOfError(error, text, document));
  }
}

/** Fields that tune how a rollout goes, beyond those that have a slider. */
const TUNING = /^(strategy|updateStrategy|\w+Probe|lifecycle|affinity|topologySpreadConstraints|behavior)$/;

/** Whether the edit only tunes the story. One that makes a new version, or a new object, is a thing to do now. */
function isWhatIf(original: string, text: string): boolean {
  const objectsOf = (source: string): JsonObject[] => readManifests(source).documents.map(({ value }) => value);
  const before = new Map(objectsOf(original).map((object) => [idOf(object), object]));
  return objectsOf(text).every((object) => {
    const was = before.get(idOf(object));
    const sliders = MANIFEST_SETTING_IDS.flatMap((id) => [FIELDS[id](object)?.path ?? []]).filter(
      (path) => path.length > 0 && !path.includes('resources'),
    );
    const isTuning = (path: FieldPath): boolean =>
      path.some((step) => TUNING.test(String(step))) || sliders.some((slider) => startsWith(path, slider));
    return was !== undefined && differences(was, object).every(({ path }) => isTuning(path));
  });
}
