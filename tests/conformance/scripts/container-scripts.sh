# The plain shell that a container's command may be written in.
try() { kubectl run $1 --image=busybox:1.36 --restart=Never --env=MODE=fast -- sh -c "$2"; }
try count 'i=0; while [ $i -lt 3 ]; do echo "round $i"; i=$((i+1)); done'
try choose 'if [ "$MODE" = slow ]; then echo slow; elif [ -n "$MODE" ]; then echo $MODE; exit 4; else echo none; fi'
try nested 'for i in $(seq 1 2); do for j in a b; do echo $i$j; done; done'
try print 'echo -e "a\nb"; printf "%s-%s\n" x y; echo -n p; echo q; echo; hostname; echo "[$UNSET]"'
try files 'echo hi > /tmp/a; cat /tmp/a; rm /tmp/a; test -f /tmp/a || exit $((2+3))'
try leave 'n=0; while true; do n=$((n+1)); if [ $n -ge 3 ]; then break; fi; sleep 1; done; echo $n'
try absent 'cat /no-such; ls /no-such'
kubectl run spaced --image=busybox:1.36 --restart=Never -- 'sleep 5'
sleep 15
kubectl get pods -o custom-columns='NAME:.metadata.name,EXIT:.status.containerStatuses[0].state.terminated.exitCode,WHY:.status.containerStatuses[0].state.terminated.reason'
for pod in count choose nested print files leave absent; do kubectl logs $pod; done
