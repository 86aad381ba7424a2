import random


def code_aleatoire():
    code = ""
    while len(code) < 5:
        code += random.choice("ABCDEFGH")
    return code


def test_code(bon_code, essai_code):
    reponse = ""
    for i in range(5):
        if essai_code[i] == bon_code[i]:
            reponse += "2"
        elif essai_code[i] in bon_code:
            reponse += "1"
        else:
            reponse += "0"
    return reponse


code = code_aleatoire()
resultat = ""
while resultat != "22222":
    resultat = test_code(code, input("Proposition ? "))
    print(resultat)
print("Gagné")
