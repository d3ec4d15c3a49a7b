/** Roles and their bindings are stored, for the manifests and tutorials that bring them. They allow and forbid nothing. */
import { ARRAY, cut, LIST, STRING } from '../args';
import { KubectlError } from '../failure';
import { kindNamed } from '../targets';
import { type Generator, unlessEmpty } from '../write/generator';

const API_GROUP = 'rbac.authorization.k8s.io';

function roleGenerator(kind: string): Generator {
  return {
    name: kind.toLowerCase(),
    kind,
    flags: { verb: LIST, resource: LIST, 'resource-name': ARRAY },
    make({ flags }) {
      const verbs = flags.list('verb');
      if (verbs.length === 0) throw new KubectlError('at least one verb must be specified');
      const byGroup = new Map<string, string[]>();
      for (const typed of flags.list('resource')) {
        const [type, subresource] = cut(typed, '/');
        const { group, plural } = type === '*' ? { group: '', plural: '*' } : kindNamed(type);
        byGroup.set(group, [...(byGroup.get(group) ?? []), subresource ? `${plural}/${subresource}` : plural]);
      }
      if (byGroup.size === 0) throw new KubectlError('at least one resource must be specified');
      const resourceNames = unlessEmpty(flags.list('resource-name'));
      return {
        rules: [...byGroup.keys()]
          .sort()
          .map((group) => ({ verbs, apiGroups: [group], resources: byGroup.get(group), resourceNames })),
      };
    },
  };
}

function bindingGenerator(kind: string): Generator {
  return {
    name: kind.toLowerCase(),
    kind,
    flags: {
      ...(kind === 'RoleBinding' && { role: STRING }),
      clusterrole: STRING,
      user: ARRAY,
      group: ARRAY,
      serviceaccount: ARRAY,
    },
    make({ flags }) {
      const [role, clusterRole] = [flags.string('role'), flags.string('clusterrole')];
      if (!role === !clusterRole) throw new KubectlError('exactly one of clusterrole or role must be specified');
      const people = ['User', 'Group'].flatMap((subject) =>
        flags.list(subject.toLowerCase()).map((name) => ({ kind: subject, apiGroup: API_GROUP, name })),
      );
      const accounts = flags.list('serviceaccount').map((account) => {
        const [namespace, name] = cut(account, ':');
        if (!namespace || !name) throw new KubectlError('serviceaccount must be <namespace>:<name>');
        return { kind: 'ServiceAccount', name, namespace };
      });
      return {
        subjects: unlessEmpty([...people, ...accounts]),
        roleRef: { apiGroup: API_GROUP, kind: role ? 'Role' : 'ClusterRole', name: role || clusterRole },
      };
    },
  };
}

export const RBAC_GENERATORS: readonly Generator[] = [
  ...['Role', 'ClusterRole'].map(roleGenerator),
  ...['RoleBinding', 'ClusterRoleBinding'].map(bindingGenerator),
];
