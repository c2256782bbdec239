import { Budget } from './budget.js';

export const ample = () => new Budget(2e9);
