/** The changes that a review may propose. None is proposed until a run has shown that it helps. */
import { isJsonObject, valueAt } from '../../kube/json';
import { setField } from '../../kube/manifest/edit';
import { printYaml } from '../../kube/manifest/print';
import { readManifests } from '../../kube/manifest/read';
import { belongsWith, findWorkload, textAt } from '../../scenario/edit/documents';
import type { Field } from '../../scenario/edit/field';
import type { ManifestSettingId, SettingValue } from '../../scenario/edit/settings';
import { fieldInText, setInText } from '../../scenario/edit/whatIf';
import type { WorkloadId } from '../../scenario/scenario';
import { PRE_STOP_SECONDS } from '../find/candidates';
import type { Assumptions, RemedyId } from './findings';

const DEFAULT_GRACE_SECONDS = 30;
const DEFAULT_DEADLINE_SECONDS = 600;
const STARTUP_PERIOD_SECONDS = 5;
const CONTAINER = ['spec', 'template', 'spec', 'containers', 0];

/** A manifest being rewritten, with its comments and layout kept. A change that does not apply to it does nothing. */
class Rewrite {
  constructor(
    public text: string,
    private readonly focus: WorkloadId,
  ) {}

  field(setting: ManifestSettingId): Field | undefined {
    return fieldInText(this.text, this.focus, setting);
  }

  set(setting: ManifestSettingId, value: SettingValue): this {
    if (!this.field(setting)?.inactive) this.text = setInText(this.text, this.focus, setting, value);
    return this;
  }

  /** Sets a number only if it is less than `least`. */
  raise(setting: ManifestSettingId, least: number, to = least): this {
    const value = this.field(setting)?.value;
    return Number.parseFloat(String(value)) < least ? this.set(setting, to) : this;
  }

  /** The liveness probe's own check, with the patience that a slow start needs. */
  addStartupProbe(patienceSeconds: number): void {
    const { documents } = readManifests(this.text);
    const workload = findWorkload(documents, this.focus);
    const probe =
      valueAt(workload, [...CONTAINER, 'startupProbe']) ?? valueAt(workload, [...CONTAINER, 'livenessProbe']);
    if (!isJsonObject(probe)) return;
    const { initialDelaySeconds: _, ...check } = probe;
    const failureThreshold = Math.ceil(patienceSeconds / STARTUP_PERIOD_SECONDS);
    const index = documents.findIndex(({ value }) => value === workload);
    const startupProbe = { ...check, periodSeconds: STARTUP_PERIOD_SECONDS, failureThreshold };
    this.text = setField(this.text, index, [...CONTAINER, 'startupProbe'], startupProbe);
  }

  addBudget(): void {
    const { documents } = readManifests(this.text);
    const workload = findWorkload(documents, this.focus);
    if (
      !workload ||
      documents.some(({ value }) => value.kind === 'PodDisruptionBudget' && belongsWith(value, workload))
    )
      return;
    const namespace = textAt(workload, 'metadata', 'namespace');
    const budget = {
      apiVersion: 'policy/v1',
      kind: 'PodDisruptionBudget',
      metadata: { name: textAt(workload, 'metadata', 'name'), ...(namespace && { namespace }) },
      spec: { maxUnavailable: 1, selector: valueAt(workload, ['spec', 'selector']) },
    };
    this.text += `${this.text.endsWith('\n') ? '' : '\n'}---\n${printYaml(budget)}`;
  }
}

/** In the order in which they are made, and the less intrusive first. */
const REMEDIES: Record<RemedyId, (manifest: Rewrite, assumed: Assumptions) => unknown> = {
  rollingUpdate: (manifest) =>
    manifest.field('strategy')?.value === 'Recreate' && manifest.set('strategy', 'RollingUpdate'),
  readinessProbe: (manifest) => manifest.set('readinessProbe', true),
  preStop: (manifest) =>
    manifest
      .raise('preStopSeconds', PRE_STOP_SECONDS)
      .raise('terminationGracePeriodSeconds', PRE_STOP_SECONDS, DEFAULT_GRACE_SECONDS),
  startupProbe: (manifest, { slowBootSeconds }) => manifest.addStartupProbe(2 * slowBootSeconds),
  minReadySeconds: (manifest, { crashAfterSeconds }) =>
    manifest.raise('minReadySeconds', 5 * Math.ceil((crashAfterSeconds + 2) / 5)),
  deadline: (manifest, { slowBootSeconds }) =>
    manifest.raise('progressDeadlineSeconds', Math.max(DEFAULT_DEADLINE_SECONDS, 2 * slowBootSeconds)),
  surgeFirst: (manifest) => manifest.raise('maxSurge', 1).set('maxUnavailable', 0),
  secondReplica: (manifest) => manifest.raise('replicas', 2).raise('minReplicas', 2).raise('maxReplicas', 2),
  addBudget: (manifest) => manifest.addBudget(),
  loosenBudget: (manifest) =>
    manifest
      .raise('budgetMaxUnavailable', 1)
      .set('budgetMinAvailable', Math.max(1, Number(manifest.field('replicas')?.value ?? 0) - 1)),
  noSurge: (manifest) => manifest.set('maxSurge', 0).set('maxUnavailable', 1),
};

export const REMEDY_IDS = Object.keys(REMEDIES) as RemedyId[];

export function withRemedies(text: string, focus: WorkloadId, ids: readonly RemedyId[], assumed: Assumptions): string {
  const manifest = new Rewrite(text, focus);
  for (const id of REMEDY_IDS) if (ids.includes(id)) REMEDIES[id](manifest, assumed);
  return manifest.text;
}
