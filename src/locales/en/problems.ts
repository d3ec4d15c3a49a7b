import { defineMessages } from '../catalogue';

/** Problems, notes and what was supplied, by their codes. Kubernetes' own words are shown beside these. */
export const problemMessages = defineMessages('problems', {
  tab: 'YAML is indented with spaces, and this line has a tab.',
  nonBreakingSpace:
    'This line has an invisible character ({character}) that YAML does not count as a space. Web pages often add them.',
  controlCharacter: 'This line has a control character ({character}), which YAML does not allow.',
  curlyQuotes: 'These are curly quotes, which would become part of the value. YAML needs straight ones.',
  helmTemplate: 'This is a Helm template, not a manifest yet. Run “helm template” and paste what it prints.',
  markdownFence: 'These backticks mark a code block in Markdown. They are not part of the manifest.',
  leadingIndent:
    'The text has a margin of spaces, as it often does when copied from a blog. Its first line and any “---” must start at the left edge.',
  badIndent: 'This line is not indented like those it belongs with.',
  colonInValue:
    'A colon and a space begin a new field. Put the value in quotes, or check the indentation of this line.',
  missingColon: 'A field needs a colon and a space after its name.',
  unclosed: 'The closing {closer} is missing.',
  unknownAnchor: 'There is no anchor “&{anchor}” above this alias.',
  notAnObject: 'This is not a Kubernetes object. A manifest is made of fields such as “apiVersion:” and “kind:”.',
  syntax: 'This is not valid YAML: {detail}',
  limit:
    'This is past the playground’s limit of {max, number} {limit, select, manifestBytes {bytes of manifests} replicas {replicas} containers {containers in one Pod} nodes {nodes} steps {steps} simulatedDays {simulated days} pods {Pods at once} changes {changes in one run} yamlTokens {YAML tokens in one document} yamlAliases {YAML aliases} nesting {levels of nesting} linkBytes {bytes in an unpacked link} other {{limit}}}.',

  missingField: 'Every object needs “{field}”.',
  apiVersion:
    '{removed, select, true {{kind} was removed from {apiVersion}.} other {There is no {kind} in {apiVersion}.}} Use {replacement}.',
  unknownKind: 'There is no kind “{kind}”. Did you mean “{suggestion}”?',
  unknownField: 'There is no field “{field}” here.',
  misspeltField: 'There is no field “{field}” here. Did you mean “{suggestion}”?',
  misplacedField: '“{field}” belongs under {belongsIn}. Check its indentation.',
  wrongType:
    '“{field}” must be {expected, select, string {text. Put the value in quotes} integer {a whole number, without quotes} boolean {true or false, without quotes} list {a list, with “- ” before each item} IntOrString {a whole number or text} Quantity {an amount, such as 250m or 128Mi} other {a set of fields, indented under it}}.',
  duplicateKey: '“{field}” is written twice. The later one wins.',
  invalid: 'The API refuses the value of “{field}”.',
  required: '“{field}” is needed, and is missing or empty.',
  bothZero:
    'maxSurge and maxUnavailable cannot both be 0: no Pod could be added or removed, so the rollout could never start.',
  selectorMismatch:
    'The selector must match the labels of the Pod template, or the workload would never find the Pods that it makes.',
  immutable: 'This cannot be changed once the object exists. Delete the object and make it again, or use Replay.',
  recreateWithRollingUpdate: 'Recreate replaces every Pod at once, so it takes no rollingUpdate settings.',
  deadlineTooShort: 'progressDeadlineSeconds must be longer than minReadySeconds, or every rollout would miss it.',
  sleepTooLong: 'The preStop sleep must fit inside terminationGracePeriodSeconds, after which the container is killed.',
  requestOverLimit: 'A container cannot request more than its limit.',
  badName: 'This name has characters, or a length, that Kubernetes does not allow here.',
  negative: '“{field}” cannot be negative.',
  unsupported: '“{field}” does not take this value here.',

  badScenario: '“{path}” must be {expected}.',
  unknownScenarioField: 'A scenario has no field “{path}”.',
  newerScenario: 'This scenario is in format {version}, from a newer playground. Reload the page to update it.',
  nothingToOpen: 'There is no manifest or scenario in this text.',
  notApplicable: 'There is nothing here for that to act on ({what}).',

  kindNotSimulated: '{kind} “{name}” is kept, but not simulated: it does nothing here.',
  fieldNotSimulated: '{path} of {kind} “{name}” is not simulated. On a real cluster it could change the rollout.',

  suppliedObject:
    '{kind} “{name}”{kind, select, DaemonSet {, in place of the Pods that a Pod affinity asks for} other {}}',
  suppliedNodes: '{count, plural, one {# node} other {# nodes}} with {cpu} CPU and {memory} of memory',
  suppliedNodeLabels: 'Node labels {pairs}',
  suppliedNodeResources: '{pairs} on each node',
  suppliedZones: '{count, plural, one {# zone} other {# zones}}',
});
