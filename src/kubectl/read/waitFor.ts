/** The tests that `wait --for` can name, other than `create` and `delete`. */
import { goText } from '../../kube/goText';
import type { Condition, KubeObject } from '../../kube/types';
import { cut } from '../args';
import { KubectlError } from '../failure';
import { evaluateJsonPath } from '../print/jsonpath/evaluate';
import { parseJsonPath, relaxedJsonPath } from '../print/jsonpath/parse';

export type ObjectTest = (object: KubeObject) => boolean;

const EXAMPLE = "--for=jsonpath='{.status.readyReplicas}'";

export function parseWaitFor(text: string): ObjectTest {
  const [form, rest] = cut(text, '=');
  if (rest !== undefined && form.toLowerCase() === 'condition') return conditionTest(...cut(rest.toLowerCase(), '='));
  if (rest !== undefined && form.toLowerCase() === 'jsonpath') return jsonPathTest(rest);
  throw new KubectlError(`unrecognized condition: ${JSON.stringify(text)}`);
}

/** A condition counts only once its controller has seen the latest spec. */
function conditionTest(wantedType: string, wantedStatus = 'true'): ObjectTest {
  return ({ metadata, status = {} }) => {
    const { conditions, observedGeneration } = status as { conditions?: Condition[]; observedGeneration?: number };
    const condition = conditions?.find(({ type }) => type.toLowerCase() === wantedType);
    const observed = condition?.observedGeneration ?? observedGeneration ?? Infinity;
    return condition?.status.toLowerCase() === wantedStatus && observed >= (metadata.generation ?? 0);
  };
}

function jsonPathTest(text: string): ObjectTest {
  // The `==` of a filter is part of the path.
  const [expression = '', value, ...more] = text.split(/(?<![=!<>])=(?!=)/);
  if (more.length > 0) throw new KubectlError(`jsonpath wait format must be ${EXAMPLE}=3 or ${EXAMPLE}`);
  if (value === '') throw new KubectlError(`jsonpath wait has to have a value after equal sign, like ${EXAMPLE}=3`);
  if (expression === '') throw new KubectlError('jsonpath expression cannot be empty');
  const path = parseJsonPath(relaxedJsonPath(expression));
  const wanted = value?.replace(/^['"]+|(?<!['"])['"]+$/g, '').trim();
  return (object) => {
    const results = evaluateJsonPath(path, object).flat();
    if (results.length > 1) throw new KubectlError('given jsonpath expression matches more than one value');
    if (results.length === 0 || wanted === undefined) return results.length > 0;
    if (results[0] && typeof results[0] === 'object') {
      throw new KubectlError('jsonpath leads to a nested object or list which is not supported');
    }
    return goText(results[0]).trim() === wanted;
  };
}
