// A clock that goes by Python's steps, so that the same work gets the same verdict on a slow or a busy computer.

/** A recent laptop takes about a second over so many, in the kind of code that pupils write. */
const looksASecond = 100_000;
const looksATick = looksASecond / 20;
const looksBetweenSigns = 100;
const msBetweenSigns = 250;
const sigint = 2;

interface Steps {
  /** Python reads its first item for a signal, once in every fifty calls or turns of a loop. */
  interruptBuffer: Int32Array;
  seconds: () => number;
}

/** `showLife` is called a few times in each real second, for as long as Python takes steps. */
export function countSteps(showLife: () => void): Steps {
  let looks = 0;
  let nextSign = 0;
  const interruptBuffer = {
    get 0() {
      if (++looks % looksBetweenSigns === 0 && Date.now() > nextSign) {
        nextSign = Date.now() + msBetweenSigns;
        showLife();
      }
      return looks % looksATick === 0 ? sigint : 0;
    },
    set 0(_) {
      // Python clears the signal that it has read.
    },
  };
  return { interruptBuffer: interruptBuffer as unknown as Int32Array, seconds: () => looks / looksASecond };
}
