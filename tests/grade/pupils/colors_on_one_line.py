from random import randint

couleurs = ["bleu", "rouge", "vert", "blanc", "jaune", "orange"]


def creer_combinaison_solution(liste, n):
    solution = []
    while len(solution) < n:
        couleur = liste[randint(0, len(liste) - 1)]
        if couleur not in solution:
            solution.append(couleur)
    return solution


def nombre_couleurs_présentes(proposition, solution):
    return len([couleur for couleur in proposition if couleur in solution])


def nombre_couleurs_bien_placees(proposition, solution):
    return sum(a == b for a, b in zip(proposition, solution))


def gagnant(proposition, solution):
    return proposition == solution


def premier_affichage():
    print("========== MasterMind ==========")


def afficher_gagnant(solution):
    print("Bravo, la combinaison était :", " ".join(solution))


def choix_joueur():
    print("Couleurs possibles :", ", ".join(couleurs))
    proposition = input("Quatre couleurs, séparées par des espaces : ").split()
    print("Votre proposition :", proposition)
    return proposition


def verifications(proposition, solution):
    print(nombre_couleurs_présentes(proposition, solution), "couleurs présentes")
    print(nombre_couleurs_bien_placees(proposition, solution), "couleurs bien placées")


def jouer():
    premier_affichage()
    solution = creer_combinaison_solution(couleurs, 4)
    essais = 0
    trouve = False
    while essais < 10 and not trouve:
        proposition = choix_joueur()
        verifications(proposition, solution)
        trouve = gagnant(proposition, solution)
        essais += 1
    if trouve:
        afficher_gagnant(solution)
    else:
        print("Perdu.")


if __name__ == "__main__":
    jouer()
