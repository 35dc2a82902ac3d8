"""The catalogue of texts in one language, which can also word a Problem."""

from truco_client.network.problems import Problem
from truco_texts.phrasebook import Phrasebook


class Texts(Phrasebook):
    def problem(self, problem: Problem) -> str:
        keys = problem.key, *problem.otherwise
        return self.first(*keys, otherwise=problem.key, **problem.values)
