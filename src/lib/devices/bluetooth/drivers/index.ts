import type { Driver } from './driver.ts';
import { greenside } from './greenside.ts';

export const DRIVERS: readonly Driver[] = [greenside];
