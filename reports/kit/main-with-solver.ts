import { practiceGrader } from '../../graders/kit/practice.js';
import { Registry } from '../../graders/plugin/registry.js';
import { topics } from '../../graders/topics/index.js';
import { start } from './app.js';

start({ registry: new Registry(topics), graderFor: practiceGrader });
