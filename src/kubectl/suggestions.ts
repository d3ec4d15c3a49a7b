/** kubectl's verbs, in the order in which it suggests them. */
const VERBS =
  'create expose run set explain get edit delete rollout scale autoscale certificate cluster-info top cordon uncordon drain taint describe logs attach exec port-forward proxy cp auth debug events diff apply patch replace wait kustomize label annotate completion config plugin version api-versions api-resources options';

/** Words from other tools, by the verb that does their job. */
const SYNONYMS: Record<string, string[]> = { get: ['list', 'ps'], delete: ['rm'] };

/** The "Did you mean" lines for an unknown verb, if any verb is close to it. */
export function suggestVerbs(typed: string): string {
  const word = typed.toLowerCase();
  const close = VERBS.split(' ').filter(
    (verb) => verb.startsWith(word) || withinEdits(word, verb, 2) || SYNONYMS[verb]?.includes(word),
  );
  return close.length > 0 ? `\n\nDid you mean this?\n\t${close.join('\n\t')}` : '';
}

function withinEdits(a: string, b: string, edits: number): boolean {
  if (!a || !b) return a.length + b.length <= edits;
  const [restA, restB] = [a.slice(1), b.slice(1)];
  if (a[0] === b[0]) return withinEdits(restA, restB, edits);
  const left = edits - 1;
  return left >= 0 && (withinEdits(restA, b, left) || withinEdits(a, restB, left) || withinEdits(restA, restB, left));
}
