// A pupil's game of `letters`, and a player who wins it, for the tests and the benchmark of the console.

export const lettersGame = `import random

def code_aleatoire():
    return "".join(random.choice("ABCDEFGH") for _ in range(5))

def test_code(bon_code, essai_code):
    reste = [b for b, e in zip(bon_code, essai_code) if b != e]
    reponse = ""
    for b, e in zip(bon_code, essai_code):
        if b == e:
            reponse += "2"
        elif e in reste:
            reste.remove(e)
            reponse += "1"
        else:
            reponse += "0"
    return reponse

if __name__ == "__main__":
    secret = code_aleatoire()
    reponse = ""
    while reponse != "22222":
        reponse = test_code(secret, input("Guess: "))
        print(reponse)
    print("Won!")
`;

/** Tries each letter in every place that is still unknown, and returns the secret. `play` gives a guess's answer. */
export async function winLetters(play: (guess: string) => Promise<string>): Promise<string> {
  let [guess, answer] = ['AAAAA', '00000'];
  for (const letter of 'ABCDEFGH') {
    guess = Array.from(guess, (known, place) => (answer[place] === '2' ? known : letter)).join('');
    answer = await play(guess);
    if (answer === '22222') return guess;
  }
  throw new Error('The secret changed during the game.');
}
