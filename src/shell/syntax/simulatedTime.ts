import type { PipelineNode, ScriptNode } from 'just-bash';
import {
  alone,
  assignment,
  call,
  group,
  lastStatus,
  nameOf,
  statement,
  substitution,
  variable,
  walk,
  word,
} from './ast';

export const LAST_JOB = '__lastJob';

/** The library does `&`, `wait`, `$!`, `time` and `$SECONDS` itself, by the wall clock or not at all. These are ours. */
export function moveToSimulatedTime(root: ScriptNode): void {
  walk(root, (node) => {
    if (node.type === 'Statement') {
      node.pipelines = node.pipelines.map(stopwatch);
      if (!node.background) return;
      const job = JSON.stringify({ ...node, background: false });
      Object.assign(node, alone(call('__job', word(job))));
    } else if (node.type === 'SimpleCommand' && nameOf(node) === 'wait') {
      node.name = call('__wait').name;
    } else if (node.type === 'ParameterExpansion' && node.parameter === '!') {
      node.parameter = LAST_JOB;
    } else if (node.type === 'ParameterExpansion' && node.parameter === 'SECONDS') {
      Object.assign(node, substitution(call('__seconds')));
    } else if (node.type === 'ArithVariable' && node.name === 'SECONDS') {
      Object.assign(node, { type: 'ArithCommandSubst', command: '__seconds' });
    } else if (node.type === 'Assignment' && node.name === 'SECONDS' && node.value) {
      node.value = { type: 'Word', parts: [substitution(call('__seconds', node.value))] };
    }
  });
}

function stopwatch(timed: PipelineNode): PipelineNode {
  if (!timed.timed) return timed;
  const now = assignment('__startMs', { type: 'Word', parts: [substitution(call('__now'))] });
  const body = [
    alone({ ...call(''), name: null, assignments: [now] }),
    statement([{ ...timed, timed: false }]),
    alone(call('__elapsed', variable('__startMs'), lastStatus())),
  ];
  return { type: 'Pipeline', commands: [group(body)], negated: false };
}
