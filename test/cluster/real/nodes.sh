#!/usr/bin/env bash
# Runs three real RabbitMQ nodes as one cluster. Stream replicas listen on every interface, so run it in a network
# namespace that has only loopback (see ../README.md).
#   nodes.sh PREFIX DIR BASE_PORT boot|kill NODE
#   nodes.sh PREFIX DIR BASE_PORT ctl NODE ARGS…
#   nodes.sh PREFIX DIR BASE_PORT end
# Node N has AMQP on BASE_PORT + N. The cluster takes the 200 ports from BASE_PORT on.
set -euo pipefail

prefix=$(cd "$1" && pwd)
mkdir -p "$2"
dir=$(cd "$2" && pwd)
base=$3 action=$4 node=${5:-}
export PATH="$prefix/bin:$PATH" HOME="$dir" ERL_EPMD_ADDRESS=127.0.0.1 ERL_EPMD_PORT=$base
export ERL_AFLAGS="-kernel inet_dist_use_interface {127,0,0,1}"
export RABBITMQ_CTL_DIST_PORT_MIN=$((base + 14)) RABBITMQ_CTL_DIST_PORT_MAX=$((base + 19))

# A pid file can outlive its process, so the command line is checked too.
end_process() {
  local pid
  pid=$(cat "$1" 2> /dev/null || true)
  if [ -n "$pid" ] && [[ $(ps -o args= -p "$pid") == *"$2"* ]]; then kill -9 "$pid"; fi
  rm -f "$1"
}

boot() {
  local home=$dir/node$node
  mkdir -p "$home"
  cd "$home"
  echo "[]." > enabled_plugins
  : > rabbitmq-env.conf
  echo "[{osiris, [{port_range, {$((base + 20 + (node - 1) * 60)), $((base + 19 + node * 60))}}]}]." > advanced.config
  cat > rabbitmq.conf <<CONF
listeners.tcp.1 = 127.0.0.1:$((base + node))
distribution.listener.interface = 127.0.0.1
distribution.listener.port_range.min = $((base + 10 + node))
distribution.listener.port_range.max = $((base + 10 + node))
CONF
  export RABBITMQ_NODENAME="rabbit$node@localhost" RABBITMQ_DIST_PORT=$((base + 10 + node))
  export RABBITMQ_CONF_ENV_FILE="$home/rabbitmq-env.conf" RABBITMQ_CONFIG_FILE="$home/rabbitmq.conf"
  export RABBITMQ_ADVANCED_CONFIG_FILE="$home/advanced.config" RABBITMQ_ENABLED_PLUGINS_FILE="$home/enabled_plugins"
  export RABBITMQ_MNESIA_BASE="$home/data" RABBITMQ_LOG_BASE="$home/log" RABBITMQ_PID_FILE="$home/node.pid"
  export RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS="+S 1:1 +sbwt none +sbwtdcpu none +sbwtdio none"
  if [ ! -f "$dir/epmd.pid" ]; then
    (umask 077 && head -c 24 /dev/urandom | base64 | tr -dc A-Za-z > "$dir/.erlang.cookie")
    nohup epmd > "$dir/epmd.out" 2>&1 < /dev/null &
    echo $! > "$dir/epmd.pid"
  fi
  nohup "$prefix/lib/rabbitmq/sbin/rabbitmq-server" > node.out 2>&1 < /dev/null &
  local server=$!
  until grep -q 'completed with' node.out; do
    kill -0 "$server" 2> /dev/null || { tail -n 20 node.out >&2; exit 1; }
    sleep 0.5
  done
}

case $action in
  boot) boot ;;
  kill) end_process "$dir/node$node/node.pid" beam ;;
  ctl) "$prefix/lib/rabbitmq/sbin/rabbitmqctl" -n "rabbit$node@localhost" "${@:6}" ;;
  end)
    for node in 1 2 3; do end_process "$dir/node$node/node.pid" beam; done
    end_process "$dir/epmd.pid" epmd
    ;;
esac
