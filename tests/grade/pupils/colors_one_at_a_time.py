import random

COULEURS = ["bleu", "rouge", "vert", "blanc", "jaune", "orange"]


def creer_combinaison_solution(liste, n):
    return random.sample(liste, n)


def nombre_couleurs_présentes(proposition, solution):
    nombre = 0
    for couleur in solution:
        if couleur in proposition:
            nombre += 1
    return nombre


def nombre_couleurs_bien_placees(proposition, solution):
    nombre = 0
    for i in range(len(solution)):
        if proposition[i] == solution[i]:
            nombre += 1
    return nombre


def gagnant(proposition, solution):
    return nombre_couleurs_bien_placees(proposition, solution) == len(solution)


def premier_affichage():
    print("*" * 30)
    print("*         MasterMind         *")
    print("*" * 30)


def afficher_gagnant(solution):
    print("Gagné ! C'était bien", solution)


def choix_joueur():
    print("Les couleurs sont", COULEURS)
    choix = []
    while len(choix) < 4:
        couleur = input(f"Couleur {len(choix) + 1} : ")
        if couleur in COULEURS:
            choix.append(couleur)
    print("Tu proposes", choix)
    return choix


def verifications(proposition, solution):
    print("Présentes :", nombre_couleurs_présentes(proposition, solution))
    print("Bien placées :", nombre_couleurs_bien_placees(proposition, solution))


def jouer():
    premier_affichage()
    solution = creer_combinaison_solution(COULEURS, 4)
    for tour in range(10):
        proposition = choix_joueur()
        verifications(proposition, solution)
        if gagnant(proposition, solution):
            afficher_gagnant(solution)
            return
    print("Perdu, il fallait trouver", solution)


jouer()
