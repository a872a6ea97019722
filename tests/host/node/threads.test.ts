import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { usableCores } from '../../../dist/host/node/threads.js';
import { folder } from '../../support/cli.js';

const version1 = (quota) => ({ 'cpu/cpu.cfs_quota_us': quota, 'cpu/cpu.cfs_period_us': '100000' });

it.each([
  [{}, 64],
  [{ 'cpu.max': 'max 100000' }, 64],
  [{ 'cpu.max': '150000 100000' }, 2],
  [{ 'cpu.max': '10000 100000' }, 1],
  [{ 'cpu.max': '9900000 100000' }, 64],
  [version1('-1'), 64],
  [version1('400000'), 4],
])('a cgroup of %j leaves %i of 64 cores', (files, cores) => {
  const cgroup = folder({});
  mkdirSync(join(cgroup, 'cpu'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cgroup, name), `${text}\n`);
  expect(usableCores(cgroup, 64)).toBe(cores);
});
