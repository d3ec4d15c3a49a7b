# Jobs made from a CronJob by hand belong to it, and schedules are checked.
kubectl create cronjob report --image=busybox:1.36 --schedule='0 2 29 2 *' -- sh -c 'echo report; sleep 3'
kubectl create job first --from=cronjob/report
kubectl wait --for=condition=Complete job/first
kubectl get job first -o jsonpath='{.metadata.annotations} {.metadata.ownerReferences[0].kind} {.metadata.ownerReferences[0].controller}'
sleep 2
kubectl get cronjob report -o jsonpath='{.status}'
kubectl get cronjob report -o wide
kubectl describe cronjob report | sed -n '/^Last Schedule/,$p' | sed 's/ (x.*)//'
kubectl patch cronjob report -p '{"spec":{"successfulJobsHistoryLimit":0}}'
sleep 3
kubectl get jobs
kubectl patch cronjob report -p '{"spec":{"schedule":"61 * * * *"}}'
kubectl patch cronjob report -p '{"spec":{"schedule":"TZ=UTC 0 2 * * *"}}'
kubectl patch cronjob report -p '{"spec":{"timeZone":"Mars/Base"}}'
kubectl patch cronjob report -p '{"spec":{"schedule":"@yearly","timeZone":"Asia/Bangkok","startingDeadlineSeconds":30}}'
kubectl set image cronjob/report report=busybox:1.37
kubectl get cronjob report -o yaml
kubectl rollout status cronjob/report
