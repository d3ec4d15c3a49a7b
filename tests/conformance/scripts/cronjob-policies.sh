# Two minutes of each concurrency policy, with Jobs that outlast their interval.
sleep $((60 - 10#$(date +%S)))
sleep 40
for policy in Allow Forbid Replace; do kubectl create cronjob ${policy,,} --image=nginx:1.27 --schedule='* * * * *' -- sleep 600; kubectl patch cronjob ${policy,,} -p '{"spec":{"concurrencyPolicy":"'$policy'"}}'; done
kubectl create cronjob quick --image=busybox:1.36 --schedule='* * * * *' -- echo hello
kubectl patch cronjob quick -p '{"spec":{"successfulJobsHistoryLimit":1}}'
kubectl create cronjob off --image=busybox:1.36 --schedule='* * * * *' -- echo hello
kubectl patch cronjob off -p '{"spec":{"suspend":true}}'
sleep 95
kubectl get cronjobs
kubectl get jobs -o custom-columns='OWNER:.metadata.ownerReferences[0].name,ACTIVE:.status.active,SUCCEEDED:.status.succeeded'
kubectl get events --field-selector involvedObject.kind=CronJob -o jsonpath='{range .items[*]}{.involvedObject.name} {.type} {.reason}: {.message}{"\n"}{end}' | sed -E 's/-[0-9]{8}/-MINUTE/' | sort -u
kubectl patch cronjob off -p '{"spec":{"suspend":false}}'
sleep 8
kubectl get jobs -o name | grep -c off
kubectl get cronjob quick -o jsonpath='{.status}'
kubectl delete cronjobs --all
sleep 3
kubectl get jobs
