import { isIP } from 'node:net';
import type { RedisOptions } from 'ioredis';

export interface Address {
  /** Without the name and password. */
  text: string;
  options: Pick<RedisOptions, 'host' | 'port' | 'db' | 'username' | 'password' | 'tls'>;
}

const DEFAULT_PORT = 6379;

/**
 * Nothing, if it is no address of a Redis server. ioredis is never given the URL, as it turns TLS on only for a
 * lower-case `rediss://`, and then sends no server name.
 */
export function readAddress(url: string): Address | undefined {
  try {
    const { protocol, username, password, host, hostname, port, pathname, search, hash } = new URL(url);
    // An unescaped character in a password would push part of it into these.
    if (!/^rediss?:$/.test(protocol) || host === '' || !/^(\/\d*)?$/.test(pathname) || search + hash !== '')
      return undefined;
    const name = hostname.replace(/^\[|\]$/g, '');
    const options = {
      host: name,
      port: Number(port || DEFAULT_PORT),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username),
      password: decodeURIComponent(password),
      tls: protocol === 'rediss:' ? { servername: isIP(name) ? undefined : name } : undefined,
    };
    return { text: `${protocol}//${host}${pathname}`, options };
  } catch {
    return undefined;
  }
}
