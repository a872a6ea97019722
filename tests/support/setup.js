import { supplyDex } from '../../dist/dex/dex.js';
import { readDex } from '../../dist/host/node/assets.js';

supplyDex(readDex);
