import type { Topics } from '../topic';

/** Generators of kinds that the playground stores and does not act on. */
export const STORING_TOPICS: Topics = {
  'create ingress': {
    summary: 'Create an Ingress, which is only stored',
    usage: 'NAME --rule=HOST/PATH=SERVICE:PORT',
    examples: { "create ingress web --rule='shop.example.com/*=web:80'": 'One host, with every path' },
  },
  'create role': {
    summary: 'Create a Role, which is only stored',
    usage: 'NAME --verb=VERB --resource=TYPE',
    examples: { 'create role reader --verb=get,list --resource=pods': 'May read Pods' },
  },
  'create clusterrole': {
    summary: 'Create a ClusterRole, which is only stored',
    usage: 'NAME --verb=VERB --resource=TYPE',
    examples: { 'create clusterrole reader --verb=get,list --resource=nodes': 'May read nodes' },
  },
  'create rolebinding': {
    summary: 'Create a RoleBinding, which is only stored',
    usage: 'NAME (--role=NAME | --clusterrole=NAME)',
    examples: { 'create rolebinding reader --role=reader --serviceaccount=default:builder': 'Give an account a role' },
  },
  'create clusterrolebinding': {
    summary: 'Create a ClusterRoleBinding, which is only stored',
    usage: 'NAME --clusterrole=NAME',
    examples: {
      'create clusterrolebinding reader --clusterrole=reader --group=staff': 'Give a group a role everywhere',
    },
  },
};
