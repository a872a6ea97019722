const PLAY = '--workers 1 --no-report';
const SHORT_FIGHTS = `--tactics simple --set field.distance=1 --set maxRounds=3 ${PLAY}`;

/** The commands whose results the release recorded, by the name of the file. They run in `inputs/`, in this order. */
export const COMMANDS = {
  run: `run duel.yaml ${PLAY}`,
  'run-ladder': `run duel.yaml --ladder --battles 10 ${PLAY}`,
  'run-teams': `run scenarios/hitpool-teams.yaml --battles 20 ${PLAY}`,
  'run-plugin': `run arm-wrestling.yaml --battles 100 ${PLAY}`,
  replay: 'replay duel.yaml --battle 2 --map',
  cost: 'cost duel.yaml',
  rulesets: 'rules',
  rules: 'rules opposed',
  audit: `audit arms.yaml --battles 2000 ${PLAY}`,
  'audit-build': `audit arms.yaml --build Jeweller --against Knight --battles 2000 ${PLAY}`,
  optimize: `optimize arms.yaml --battles 200 --effort 0.01 ${PLAY}`,
  rebalance: `rebalance arms.yaml --battles 50k --effort 0.05 --house-rules arms-house-rules.yaml ${PLAY}`,
  compare: `compare duel.yaml ${PLAY}`,
  'compare-rulings': `compare duel.yaml --rulings --battles 20 ${PLAY}`,
  sweep: `sweep duel.yaml --vary builds.Wall.hp=20..30:5 ${PLAY}`,
  'sweep-until': `sweep arms.yaml --vary builds.Knight.hp=1..25:8 --until winRate=0.5 --battles 400 ${PLAY}`,
  'check-update': `check duel.yaml --baseline baseline.json --update --tolerance 0.2 ${PLAY}`,
  check: `check duel.yaml --baseline baseline.json ${PLAY}`,
  'check-failed': `check duel.yaml --baseline baseline.json --set builds.Wall.hp=50 --set builds.Wall.attacks.Tackle.damage=5d4 --set overBudget=allow ${PLAY}`,
  campaign: `campaign scenarios/campaign-pointbuy.yaml --battles 20 ${PLAY}`,
  'pointbuy-audit': `audit scenarios/prices.yaml --battles 8 ${SHORT_FIGHTS}`,
  'pointbuy-optimize': `optimize scenarios/prices.yaml --battles 4 --effort 0.001 ${SHORT_FIGHTS}`,
  'pointbuy-rebalance': `rebalance scenarios/prices.yaml --battles 200k --effort 0.001 --house-rules house-rules.yaml ${SHORT_FIGHTS}`,
};
