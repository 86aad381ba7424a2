import random


def code_aleatoire():
    return "".join(random.choice("ABCDEFGH") for _ in range(5))


def test_code(bon_code, essai_code):
    restes = []
    marques = ["0"] * 5
    for i in range(5):
        if bon_code[i] == essai_code[i]:
            marques[i] = "2"
        else:
            restes.append(bon_code[i])
    for i in range(5):
        if marques[i] == "0" and essai_code[i] in restes:
            restes.remove(essai_code[i])
            marques[i] = "1"
    return "".join(marques)


def partie():
    secret = code_aleatoire()
    while True:
        essai = input("Cinq lettres de A à H : ").upper()
        if len(essai) != 5:
            print("Il faut cinq lettres.")
            continue
        print("Réponse :", test_code(secret, essai))
        if essai == secret:
            print("Bravo !")
            return


partie()
while input("Rejouer ? (o/n) ") == "o":
    partie()
