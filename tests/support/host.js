// The stages of a command one by one, on this machine. The benchmark uses these too.
import { Context } from '../../dist/commands/context.js';
import { supplyDex } from '../../dist/dex/dex.js';
import { nodeHost } from '../../dist/host/node/index.js';

supplyDex(nodeHost.dex);

export const readSource = (input) => new Context(nodeHost, {}).read(input);
export const loadScenario = async (input, options = {}) => new Context(nodeHost, options).load(input, {});
export const withSession = (options, analyse) => new Context(nodeHost, options).play(analyse);
