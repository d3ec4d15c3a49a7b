import { formatSelector } from '../../kube/selector';
import type { KubeObject, LabelSelector, Labels, PodTemplate } from '../../kube/types';
import { age } from './age';
import { labelPairs } from './describe/lines';
import type { TableView } from './kindPrinter';
import type { Row } from './table';

export function ageOf({ metadata }: KubeObject, { nowMs }: Pick<TableView, 'nowMs'>): string {
  return age(metadata.creationTimestamp, nowMs);
}

export function labelsText(labels: Labels | undefined): string {
  return labelPairs(labels).join(',') || '<none>';
}

export function selectorText(selector: LabelSelector | undefined): string {
  return formatSelector(selector ?? {}) || '<none>';
}

export function titleCase(flag: boolean | undefined): string {
  return flag ? 'True' : 'False';
}

/** `a,b,c + 2 more...` */
export function firstFew(items: readonly string[], count: number, separator = ','): string {
  const shown = items.slice(0, count).join(separator);
  return items.length > count ? `${shown} + ${items.length - count} more...` : shown;
}

/** What `-o wide` adds for a workload. */
export function templateCells({ spec }: PodTemplate): Row {
  return {
    CONTAINERS: spec.containers.map(({ name }) => name).join(','),
    IMAGES: spec.containers.map(({ image }) => image).join(','),
  };
}

export function workloadCells(spec: { template: PodTemplate; selector?: LabelSelector }): Row {
  return { ...templateCells(spec.template), SELECTOR: selectorText(spec.selector) };
}

export function nameAndAgeRow(object: KubeObject, view: TableView): Row {
  return { NAME: object.metadata.name, AGE: ageOf(object, view) };
}

export function createdAtRow({ metadata }: KubeObject): Row {
  return { NAME: metadata.name, 'CREATED AT': metadata.creationTimestamp };
}
