// The two programs that speed is measured against.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { at, json } from './kit.mjs';

let compiled = false;

/** Battles per CPU-second of Bulwark against Striker in C. */
export function duelInC() {
  if (!compiled) {
    mkdirSync(at('bench/.build'), { recursive: true });
    execFileSync('cc', ['-O3', '-march=native', at('bench/yardsticks/duel.c'), '-o', at('bench/.build/duel')]);
    compiled = true;
  }
  return json(at('bench/.build/duel'), '5000000').battlesPerCpuSecond;
}

/** Moves per CPU-second in Pokémon Showdown's engine. */
export const showdown = () => json(process.execPath, at('bench/yardsticks/showdown-duel.mjs')).movesPerCpuSecond;
