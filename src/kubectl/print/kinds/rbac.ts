import type { IPolicyRule, IRoleRef, ISubject } from 'kubernetes-models/rbac.authorization.k8s.io/v1';
import { goText } from '../../../kube/goText';
import { compare } from '../../../kube/order';
import type { KubeObject } from '../../../kube/types';
import { ageOf, createdAtRow } from '../cells';
import { field, grid, section } from '../describe/lines';
import { labelsAndAnnotations } from '../describe/metadata';
import type { KindPrinter } from '../kindPrinter';

export const rolePrinter: KindPrinter<KubeObject & { rules?: IPolicyRule[] }> = {
  row: createdAtRow,

  describe(role) {
    const rows = (role.rules ?? [])
      .flatMap(grants)
      .sort((a, b) => compare(a.order, b.order))
      .map(({ cells }) => cells);
    return [
      field('Name', role.metadata.name),
      labelsAndAnnotations(role),
      section('PolicyRule', grid(['Resources', 'Non-Resource URLs', 'Resource Names', 'Verbs'], rows)),
    ];
  },
};

export const roleBindingPrinter: KindPrinter<KubeObject & { roleRef?: IRoleRef; subjects?: ISubject[] }> = {
  row(binding, view) {
    const { metadata, roleRef, subjects = [] } = binding;
    const names = (wanted: string): string =>
      subjects
        .filter(({ kind }) => kind === wanted)
        .map(({ name, namespace = '' }) => (wanted === 'ServiceAccount' ? `${namespace}/${name}` : name))
        .join(', ');
    return {
      NAME: metadata.name,
      ROLE: `${roleRef?.kind}/${roleRef?.name}`,
      AGE: ageOf(binding, view),
      ...(view.wide && { USERS: names('User'), GROUPS: names('Group'), SERVICEACCOUNTS: names('ServiceAccount') }),
    };
  },

  describe(binding) {
    const subjects = binding.subjects?.map(({ kind, name, namespace = '' }) => [kind, name, namespace]);
    return [
      field('Name', binding.metadata.name),
      labelsAndAnnotations(binding),
      section('Role', [field('Kind', binding.roleRef?.kind), field('Name', binding.roleRef?.name)]),
      section('Subjects', grid(['Kind', 'Name', 'Namespace'], subjects)),
    ];
  },
};

/** A row for each resource or URL of a rule. kubectl orders them by verbs, then group, then resource. */
function grants(rule: IPolicyRule): { order: string; cells: string[] }[] {
  const { apiGroups = [], resources = [], nonResourceURLs = [], resourceNames = [], verbs } = rule;
  const grant = (group: string, resource: string, urls: string[]): { order: string; cells: string[] } => ({
    order: JSON.stringify([verbs, group, resource, urls]),
    cells: [resource.replace(/(?=\/)|$/, group && `.${group}`), goText(urls), goText(resourceNames), goText(verbs)],
  });
  return [
    ...apiGroups.flatMap((group) => resources.map((resource) => grant(group, resource, []))),
    ...nonResourceURLs.map((url) => grant('', '', [url])),
  ];
}
