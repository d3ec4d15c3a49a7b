/**
 * Text that links of format 1 refer back to instead of repeating, which is why they are short. Every link in the world
 * depends on each of these bytes: never change one. A better dictionary needs a new format version beside this one.
 */
const LINES = [
  String.raw`apiVersion: batch/v1\nkind: CronJob\nkind: StatefulSet\nkind: DaemonSet\nkind: ConfigMap\nkind: Secret\nstringData:\nkind: PodDisruptionBudget\n`,
  String.raw`kind: HorizontalPodAutoscaler\n  namespace: default\n  annotations:\n    kubernetes.io/change-cause: \n  minReadySeconds: \n  type: Recreate\n`,
  String.raw`  progressDeadlineSeconds: \n  revisionHistoryLimit: \n    type: RollingUpdate\n      terminationGracePeriodSeconds: \n      restartPolicy: \n`,
  String.raw`        imagePullPolicy: IfNotPresent\n        ports:\n        - containerPort: 8080\n        env:\n        - name: \n          value: \n`,
  String.raw`        resources:\n          requests:\n            cpu: 100m\n            memory: 128Mi\n          limits:\n        livenessProbe:\n`,
  String.raw`          initialDelaySeconds: \n        volumeMounts:\n      protocol: TCP\n      targetPort: \n    matchLabels:\n      app: \n`,
  String.raw`"neverReady":true},"crashAfterSeconds":"errorRate":"onSigterm":"pullSeconds":"refs":[{"name":"owner":"Deployment/default/web",`,
  String.raw`"revision":"serial":"files":[{"name":["apply","-f",["rollout","undo","pause","resume","restart",["scale","--replicas=["delete","pod",`,
  String.raw`"textbook"},"view":{"atMs":"paused":true,"speed":"hideFuture":true,"focus":`,
  String.raw`{"kind":"scenario","document":{"version":1,"title":"A rolling update","initial":{"name":"web.yaml","text":"a`,
  String.raw`piVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\nspec:\n  replicas: 10\n  strategy:\n    rollin`,
  String.raw`gUpdate:\n      maxSurge: 25% # try 0\n      maxUnavailable: 25%\n  selector:\n    matchLabels: { app: web }`,
  String.raw`\n  template:\n    metadata:\n      labels: { app: web }\n    spec:\n      containers:\n        - name: ngin`,
  String.raw`x\n          image: nginx:1.27\n          readinessProbe:\n            httpGet: { path: /, port: 80 }\n     `,
  String.raw`       periodSeconds: 1\n          lifecycle:\n            preStop:\n              sleep: { seconds: 5 }\n--`,
  String.raw`-\napiVersion: v1\nkind: Service\nmetadata:\n  name: web\nspec:\n  selector: { app: web }\n  ports:\n    - p`,
  String.raw`ort: 80\n"},"supply":true,"steps":[{"at":5,"kubectl":["set","image","deploy/web","nginx=nginx:1.28"]}],"work`,
  String.raw`space":[],"apps":[{"image":"*","failingPaths":["*no-such*"]},{"image":"*no-such*","missing":true},{"image":"`,
  String.raw`*:1.16.123","missing":true},{"image":"*:1.161","missing":true},{"image":"*:1.91","missing":true},{"image":"*`,
  String.raw`:sometag","missing":true},{"image":"*","bootSeconds":6}],"traffic":{"requestsPerSecond":50},"nodes":{"count"`,
  String.raw`:3,"cpu":"4","memory":"16Gi","pods":110,"fit":true},"timing":"realistic","seed":1}`,
];

export const DICTIONARY_V1 = new TextEncoder().encode(LINES.join(''));
