# Spellings of the reading verbs that turn up in tutorials, right and wrong.
kubectl apply -f web.yaml
kubectl rollout status -f web.yaml
kubectl get -f web.yaml
kubectl get -f web.yaml -o jsonpath='{.kind}'
kubectl describe -f web.yaml | head -3
kubectl wait -f web.yaml --for=condition=available
kubectl wait -f web.yaml --for=condition=available --for=condition=progressing
kubectl wait deploy --for=delete --all --timeout=1s
kubectl wait deploy web --for=jsonpath='{.status.replicas}'=4 --for=create
kubectl wait deploy/web --for=jsonpath="{.status.conditions[?(@.type=='Available')].status}=True"
kubectl wait deploy/web --for condition=Available=True
kubectl wait deploy/web --for=condition=
kubectl get deploy web -o yaml | grep -v '{"api'
kubectl get deploy web -o=jsonpath='{.spec.template.spec.containers[*].image}{"\n"}'
kubectl get deploy web -o jsonpath="{.metadata.annotations['deployment\.kubernetes\.io/revision']}"
kubectl get deploy web -o jsonpath='{.metadata.annotations.deployment\.kubernetes\.io\/revision}'
kubectl get deploy web -o jsonpath='{.spec.strategy.rollingUpdate}' | jq .
kubectl get deploy web -o jsonpath='{ .spec.replicas }'
kubectl get deploy web -o jsonpath='{ range .status.conditions[*] }{ .type }{ "\n" }{ end }' | sort
kubectl get deploy web -o jsonpath='{"a}b"}{.spec.replicas}}'
kubectl get pods -o jsonpath="{.items[*].spec['initContainers', 'containers'][*].image}"
kubectl get pods -o=jsonpath='{range .items[*]}{"\n"}{.metadata.name}{":\t"}{range .spec.containers[*]}{.image}{", "}{end}{end}'
kubectl get pods -o jsonpath='{.items[?(@.status.phase=="Running")].metadata.labels.app}'
kubectl get pods -o jsonpath='{.items[?(@.metadata.name=~/web/)].kind}' 2>&1 | cut -c1-140 | head -1
kubectl get pods -o jsonpath='{.items..metadata.ownerReferences[0].kind}'
kubectl get pods -o custom-columns=A:.metadata.name,B:
kubectl get pods --sort-by='.status.containerStatuses[0].restartCount'
kubectl get pods --sort-by=metadata.name --no-headers | wc -l
kubectl get pods -o wide --no-headers | awk '{print NF}'
kubectl get Pods,Deployment.apps -oname
kubectl get deployments.v1.apps
kubectl get deploy web --subresource=scale
kubectl get deploy web --subresource=status
kubectl get deploy web --subresource=foo
kubectl get deploy web --server-print=false
kubectl get deploy web --show-managed-fields -o name
kubectl get deploy web --no-headers -o yaml | head -1
kubectl get deploy web -o wide -o name
kubectl get all -o name --selector app=web
kubectl get all --ignore-not-found -l a=b
kubectl get deploy web web
kubectl get deploy web web -o jsonpath='{.kind}'
kubectl get deploy/web pods
kubectl get deploy/
kubectl get sa
kubectl get cm
kubectl describe deployments | head -2
kubectl describe all -l app=web | grep -c ^Name:
kubectl describe deploy/web -o yaml
kubectl describe events | head -1 | cut -c1-8
kubectl describe cm kube-root-ca.crt | head -3
kubectl rollout history deploy web --revision 1
kubectl rollout history deploy web --revision 1 -o yaml | head -4
kubectl rollout history deploy/web -o wide
kubectl rollout history deploy -l a=b
kubectl rollout status deploy web -w
kubectl rollout status web
kubectl rollout status deploy/web --timeout=60
kubectl rollout status deploy/web --all
kubectl logs deploy/web --tail=0
kubectl logs rs/nope
kubectl logs -l app=web --all-containers --tail=0
kubectl logs -f -l app=web --max-log-requests=2
kubectl logs deploy/web --all-pods --tail=0
kubectl events --for deploy/web -o wide
kubectl explain deploy.spec.replicas --output=plaintext | head -5
kubectl explain deploy spec
kubectl explain deploy --api-version=apps/v2
kubectl explain pod.spec.containers.env.valueFrom --recursive | grep '<'
kubectl explain hpa.spec --recursive | grep -c '<'
kubectl explain pod --recursive | grep -c '<'
kubectl api-resources | grep -i deploy
kubectl api-versions extra
kubectl version extra
kubectl get pods --watch --request-timeout=2s | wc -l
