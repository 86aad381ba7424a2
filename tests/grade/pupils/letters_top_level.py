from random import randint


def replace_at_index(chaine, car, index):
    return chaine[:index] + car + chaine[index + 1:]


def test_code(bon_code, essai_code):
    reponse = "00000"
    for i in range(5):
        if bon_code[i] == essai_code[i]:
            reponse = replace_at_index(reponse, "2", i)
            bon_code = replace_at_index(bon_code, "_", i)
    for i in range(5):
        if reponse[i] == "0" and essai_code[i] in bon_code:
            reponse = replace_at_index(reponse, "1", i)
            bon_code = replace_at_index(bon_code, "_", bon_code.index(essai_code[i]))
    return reponse


def code_aleatoire():
    code = ""
    for i in range(5):
        code = code + chr(65 + randint(0, 7))
    return code


secret = code_aleatoire()
essai = ""
coups = 0
while essai != secret:
    essai = input("Ton essai : ")
    coups = coups + 1
    print(test_code(secret, essai))
print("Trouvé en", coups, "coups")
