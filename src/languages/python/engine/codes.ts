/** The numbers that are shared with knightstep/runtime/machine.py. */

/** What a probe stands for. Each stop has two, from `FIRST_STOP` on. */
export const ENTER = 0;
export const LEAVE = 1;
export const RESUME = 2;
export const DEPART = 3;
/** Sets `DEPTH`. Then as many frames as `WAITING` says join the stack, or leave it if negative. */
export const SHIFT = 4;
export const BEGIN_ATOMIC = 5;
export const FIRST_STOP = 8;

/** The registers. */
export const REQUEST = 0;
export const STOP = 1;
export const IS_TRUE = 2;
export const MATCHES = 3;
export const LIMIT = 4;
export const SLEPT = 5;
export const STATUS = 6;
export const DEPTH = 7;
export const WAITING = 8;

/** What `REQUEST` holds when a probe is true. */
export const ASK = 0;
export const PAUSE = 1;
export const OVERFLOW = 2;
