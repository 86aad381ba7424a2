// A clock that goes by Python's steps, so that the same work gets the same verdict on a slow or a busy computer.

/** On the kind of code that pupils write, a recent laptop polls the interrupt buffer about this often in a second. */
const pollsPerSecond = 100_000;
const pollsPerTick = pollsPerSecond / 20;
const pollsPerClockCheck = 100;
const msPerHeartbeat = 250;
const sigint = 2;

interface Steps {
  /** Python polls the first item of this buffer for a signal, once in every fifty calls or turns of a loop. */
  interruptBuffer: Int32Array;
  reset: () => void;
}

/**
 * `showTime` gets the count as microseconds, whenever it changes. `sendHeartbeat` is called a few times in each real
 * second, for as long as Python takes steps.
 */
export function countSteps(showTime: (microseconds: number) => void, sendHeartbeat: () => void): Steps {
  let polls = 0;
  let nextHeartbeat = 0;
  const interruptBuffer = {
    get 0() {
      showTime((++polls * 1e6) / pollsPerSecond);
      if (polls % pollsPerClockCheck === 0 && Date.now() > nextHeartbeat) {
        nextHeartbeat = Date.now() + msPerHeartbeat;
        sendHeartbeat();
      }
      return polls % pollsPerTick === 0 ? sigint : 0;
    },
    set 0(_) {
      // Python clears the signal that it has read.
    },
  };
  return { interruptBuffer: interruptBuffer as unknown as Int32Array, reset: () => void (polls = 0) };
}
