"""What a TA would write, given the key: grade_class.py KEY FOLDER OUT. It marks each answer right or wrong."""
import json
import os
import sys

import numpy as np

key_file, folder, out = sys.argv[1:]
with open(key_file) as file:
    key = json.load(file)["answers"]


def flatten(answer, like, into):
    if isinstance(like, dict):
        for name in like:
            flatten(answer[name], like[name], into)
    elif isinstance(like, list):
        for index in range(len(like)):
            flatten(answer[index], like[index], into)
    else:
        into.append(answer)
    return into


wanted = {question: np.array(flatten(answer, answer, [])) for question, answer in key.items()}


def passes(question, answers):
    try:
        given = np.array(flatten(answers[question], key[question], []))
    except (LookupError, TypeError):
        return False
    if wanted[question].dtype.kind == "U":
        return np.array_equal(given, wanted[question])
    return np.allclose(given, wanted[question], rtol=0, atol=0.001)


os.makedirs(out)
rows = []
for name in sorted(os.listdir(folder)):
    with open(os.path.join(folder, name)) as file:
        answers = json.load(file)["answers"]
    marks = [int(passes(question, answers)) for question in key]
    student = name.removesuffix(".json")
    rows.append(f"{student},{sum(marks)}\n")
    with open(os.path.join(out, student + ".txt"), "w") as file:
        file.writelines(f"{question}: {mark}\n" for question, mark in zip(key, marks))
with open(os.path.join(out, "grades.csv"), "w") as file:
    file.writelines(rows)
print(sum(int(row.split(",")[1]) for row in rows))
