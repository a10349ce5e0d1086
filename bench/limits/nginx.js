import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findFreePorts, waitForListening } from '@forbear/harness/ports.js'

const TEMP_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path temp;`)

const formatConfiguration = (port, httpDirectives, locationDirectives) => `
  daemon off; master_process off; pid nginx.pid; error_log stderr crit;
  events { worker_connections 4096; }
  http {
    ${TEMP_PATHS.join(' ')}
    log_format paths $request_uri;
    access_log access.log paths;
    ${httpDirectives}
    server {
      listen 127.0.0.1:${port} backlog=4096;
      location = /warm { access_log off; empty_gif; }
      location / { ${locationDirectives} }
    }
  }`

/** Starts nginx on loopback. The environment variable `NGINX` names the executable if it is not on the path. */
async function startNginx(httpDirectives, locationDirectives) {
  const directory = mkdtempDisposableSync(join(tmpdir(), 'forbear-nginx-'))
  const [port] = await findFreePorts(1)
  writeFileSync(join(directory.path, 'nginx.conf'), formatConfiguration(port, httpDirectives, locationDirectives))
  const flags = ['-p', directory.path, '-c', 'nginx.conf', '-e', 'stderr']
  const nginx = spawn(process.env.NGINX ?? 'nginx', flags, { stdio: 'inherit' })
  await waitForListening(nginx, port).catch((cause) => {
    throw new Error('Cannot start nginx: run `apt-get install nginx`, or set NGINX', { cause })
  })

  return {
    origin: `http://127.0.0.1:${port}`,
    getRequestCount: () => readFileSync(join(directory.path, 'access.log'), 'utf8').split('\n').length - 1,
    async [Symbol.asyncDispose]() {
      nginx.kill()
      await once(nginx, 'exit')
      directory.remove()
    },
  }
}

/** `limit_req` with its default rejection: a 503 with no `Retry-After`. */
export function startRateLimiter({ limit, interval, burst }) {
  // nginx accepts one more than its `burst` at once. `return 200` would skip `limit_req`.
  return startNginx(
    `limit_req_zone $uri zone=calls:1m rate=${(limit * 1000) / interval}r/s;`,
    `limit_req zone=calls burst=${burst - 1} nodelay; empty_gif;`,
  )
}

/** A reverse proxy that responds with 504 when `upstreamOrigin` has not responded within `timeoutMs`. */
export function startProxy(upstreamOrigin, timeoutMs) {
  return startNginx('', `proxy_pass ${upstreamOrigin}; proxy_read_timeout ${timeoutMs}ms;`)
}
