"""Questions to answer in a few sentences, each with a model answer and a checklist."""

from typing import NamedTuple

from pcalearn.chapters import Chapter, Section
from pcalearn.exercises.questions.parts import written
from pcalearn.exercises.questions.question import Question
from pcalearn.exercises.topics.components import TRACE
from pcalearn.exercises.topics.how_many import KAISER
from pcalearn.exercises.topics.projection import ERROR
from pcalearn.exercises.topics.reading import BIPLOT, SMALL_SIGNAL
from pcalearn.tutor import sections as at

HOW = "Answer in a few sentences. You will mark this one yourself, against a model answer."


class Essay(NamedTuple):
    topic: str
    section: Section
    task: str
    model_answer: str
    points: list[str]


ESSAYS = [
    Essay(
        "covariance",
        at.WHICH_MATRIX,
        "When should a PCA use the correlation matrix, and when the covariance matrix? Say why.",
        "PCA looks for variance, and a variance depends on the unit. With the covariance matrix, "
        "a variable with large numbers takes over PC1. The correlation matrix gives each variable "
        "variance 1, so use it when the units differ. Keep the covariance matrix when all share "
        "a unit and a larger spread really matters more.",
        [
            "Variance, and so a PCA of the covariance matrix, depends on the units.",
            "Using the correlation matrix is the same as giving each variable variance 1.",
            "Use correlations for different units, and covariances for comparable variables.",
        ],
    ),
    Essay(
        "covariance",
        at.CENTERING,
        "Why are the columns centered before a PCA? What happens if they are not?",
        "The components are lines through the origin, and centering moves the origin to the mean "
        "of the rows. Then a mean square along a line is a variance. Without centering, PCA "
        "maximizes the squared distance from zero, so when the mean is far from zero the first "
        "direction points toward it, whatever the shape of the cloud.",
        [
            "Centering puts the origin, through which the axes pass, at the mean.",
            "Without it, squares about zero are maximized in place of variance.",
            "The first direction then tends to point toward the mean.",
        ],
    ),
    Essay(
        "components",
        at.EIGENVECTORS,
        "Define the first two principal components, and say how they are found.",
        "PC1 is the unit direction along which the centered data have the largest variance. PC2 "
        "has the largest variance among the unit directions orthogonal to PC1. They are the "
        "eigenvectors of the covariance matrix with the two largest eigenvalues, and each "
        "eigenvalue is the variance along its eigenvector.",
        [
            "PC1 is the direction of unit length with the largest variance.",
            "PC2 has the largest variance among the directions orthogonal to PC1.",
            "They are the covariance matrix's eigenvectors with the largest eigenvalues.",
        ],
    ),
    Essay(
        "how_many",
        Section(Chapter.how_many_components, "What to remember"),
        "Describe three ways to choose the number of components, with a weakness of each.",
        "Keep enough to reach a share of the variance, such as 90%, though the target is "
        "arbitrary. Keep those before the elbow of the scree plot, though there may be no clear "
        "elbow. Keep the eigenvalues above the mean (Kaiser's rule), though in pure noise about "
        "half of them pass. Parallel analysis or cross-validation would do as well.",
        [
            "One rule is described correctly, with a weakness.",
            "A second rule is described correctly, with a weakness.",
            "A third rule is described correctly, with a weakness.",
        ],
    ),
    Essay(
        "projection",
        Section(Chapter.when_pca_misleads, "Test rows can leak into the fit"),
        "A PCA is to feed a classifier. How should the test rows be reduced, and why?",
        "Find the means, any standard deviations and the eigenvectors from the training rows "
        "alone. Center and scale each test row with those same numbers, and multiply by the same "
        "eigenvectors. A fit to all the rows lets the test rows shape the model that they are to "
        "judge, and a separate fit gives them other axes, so their scores mean something else.",
        [
            "The PCA is fitted to the training rows alone.",
            "Test rows use the training means, scales and eigenvectors.",
            "Otherwise the test rows leak into the fit, or are scored on different axes.",
        ],
    ),
    Essay(
        "projection",
        ERROR,
        "Explain how PCA compresses a table, how the table is rebuilt, and what is lost.",
        "Each centered row is replaced by its scores on the first k eigenvectors, so only the "
        "scores, the eigenvectors and the means are stored. A row is rebuilt as the mean plus "
        "each score times its eigenvector. What lay along the other eigenvectors is lost: the "
        "sum of squared residuals is n − 1 times the sum of the dropped eigenvalues.",
        [
            "A row is stored as its k scores, beside the eigenvectors and the means.",
            "It is rebuilt as scores times eigenvectors, plus the mean.",
            "The squared error is in proportion to the sum of the dropped eigenvalues.",
        ],
    ),
    Essay(
        "reading",
        SMALL_SIGNAL,
        "A colleague keeps only PC1 before classifying, as it has 95% of the variance. Comment.",
        "PCA never sees the class labels, and ranks directions only by variance. The classes may "
        "differ along a direction of small variance, as two long, parallel clouds do, and then "
        "they overlap on PC1. Look at the classes on the later components too, or choose k by "
        "the classifier's accuracy on held-out rows.",
        [
            "PCA does not use the labels.",
            "A direction of small variance may be the one that separates the classes.",
            "It suggests a check, such as plotting the classes or cross-validating k.",
        ],
    ),
    Essay(
        "reading",
        BIPLOT,
        "What do the points and the arrows of a biplot show, and when can they mislead?",
        "The points are the rows' scores on two components, so near points are rows that are "
        "alike on those. The arrows are the variables' loadings: a small angle suggests a "
        "positive correlation, a right angle none, and opposite arrows a negative one. All this "
        "holds only as far as the two components represent the data, so distrust short arrows.",
        [
            "Points are the scores of the rows, and arrows are the loadings of the variables.",
            "The angle between two arrows suggests the variables' correlation.",
            "Whatever lies in the other components is not shown.",
        ],
    ),
    Essay(
        "reasoning",
        Section(Chapter.orthogonality, "Proof 4: most variance is least error"),
        "Explain why the direction of most variance is also that of least reconstruction error.",
        "A centered row splits into its projection on the line and a residual at right angles "
        "to it. By Pythagoras, its squared length is the squared score plus the squared "
        "residual. Summed over the rows, the left side does not depend on the line. So making "
        "the squared scores, and with them the variance, largest makes the error smallest.",
        [
            "Each row is a projection plus an orthogonal residual, so their squares add.",
            "The total sum of squares is the same for every direction.",
            "So maximizing one part minimizes the other.",
        ],
    ),
    Essay(
        "covariance",
        at.CORRELATION,
        "What does a covariance say about two variables, and what does their correlation add?",
        "A covariance is positive if the two variables tend to lie on the same side of their "
        "means, and negative if on opposite sides. Its size depends on the units, so it does not "
        "say how strong the relationship is. The correlation divides it by both standard "
        "deviations, so it has no unit and lies between −1 and 1. Both measure only a "
        "straight-line relationship.",
        [
            "The sign of the covariance gives the direction of the relationship.",
            "The size of a covariance depends on the units.",
            "The correlation has no unit, and measures the strength of a linear relationship.",
        ],
    ),
    Essay(
        "components",
        at.EIGENVECTORS,
        "Two students get different eigenvectors from one covariance matrix. Can both be right?",
        "Yes. If e is an eigenvector, so is −e, and the scores on it only change sign. Any other "
        "multiple of e is an eigenvector too, though a component is given at length 1. And if two "
        "eigenvalues are equal, every direction in their plane is an eigenvector, so any two "
        "orthogonal ones will do. Multiplying each vector by the matrix settles it.",
        [
            "The sign of an eigenvector is arbitrary.",
            "An eigenvector may have been left at another length.",
            "Equal eigenvalues fix only a plane, and not the axes in it.",
        ],
    ),
    Essay(
        "components",
        TRACE,
        "What do the eigenvalues of a covariance matrix tell you? What does one of zero mean?",
        "Each eigenvalue is the variance of the data along its eigenvector. Together they add up "
        "to the trace, which is the total variance, so each one divided by that sum is its "
        "component's share. An eigenvalue of zero means that the data do not vary along that "
        "direction: some weighted sum of the variables is constant, and the component can be "
        "dropped with no loss.",
        [
            "An eigenvalue is the variance along its eigenvector.",
            "The eigenvalues add up to the total variance, and so give the shares.",
            "Zero means that some weighted sum of the variables is constant.",
        ],
    ),
    Essay(
        "how_many",
        KAISER,
        "State Kaiser's rule and the reason for it. How does it change for a covariance matrix?",
        "Kaiser's rule keeps the components of a correlation matrix whose eigenvalues are above 1. "
        "Each standardized variable has variance 1, so a component below that holds less than one "
        "variable does. The eigenvalues of a covariance matrix depend on the units, so there the "
        "bar is their mean, and not 1.",
        [
            "Keep the eigenvalues of the correlation matrix that are above 1.",
            "Such a component holds more variance than one standardized variable.",
            "For a covariance matrix, compare with the mean eigenvalue.",
        ],
    ),
    Essay(
        "projection",
        at.Z_NOT_X,
        "A student multiplies the raw table by the eigenvectors of its correlation matrix. "
        "Comment.",
        "The eigenvectors belong to the standardized table Z, so the scores are ZE, and not XE. "
        "Leaving out the centering shifts each column of scores, so that its mean is not zero. "
        "Leaving out the scaling gives too much weight to the variables with a large spread, so "
        "the columns are in general correlated, and their variances are not the eigenvalues.",
        [
            "The table must be standardized before it is projected.",
            "Without centering, the scores do not have mean zero.",
            "Without scaling, they are correlated, or their variances are not the eigenvalues.",
        ],
    ),
    Essay(
        "reading",
        at.LOADINGS,
        "In a PCA of standardized variables, how do a weight, a loading and a score differ?",
        "A weight is an entry of a unit eigenvector, and says how much one variable counts in a "
        "component. A loading is the weight times the square root of the eigenvalue, and is the "
        "correlation of that variable with the component. A score belongs to a row: it is the "
        "weighted sum of the row's standardized values, which is its position along the component.",
        [
            "A weight is an entry of a unit eigenvector.",
            "A loading is the weight times √λ, or the variable's correlation with the component.",
            "A score is the position of one row along the component.",
        ],
    ),
    Essay(
        "reasoning",
        Section(Chapter.orthogonality, "Proof 2: the new columns are uncorrelated"),
        "Every rotation has orthogonal axes. What is special about the axes that PCA chooses?",
        "Orthogonal axes keep all distances and the total variance, but the scores on them are in "
        "general correlated. PCA takes the eigenvectors of the covariance matrix as its axes, and "
        "only on such axes is the covariance matrix of the scores diagonal, so that they are "
        "uncorrelated. In order, each axis also has the most variance that the earlier ones leave.",
        [
            "Orthogonal axes do not by themselves give uncorrelated scores.",
            "On the eigenvectors, the scores are uncorrelated.",
            "Each axis has the most variance of the directions orthogonal to those before it.",
        ],
    ),
    Essay(
        "reasoning",
        Section(Chapter.orthogonality, "Three words to keep apart"),
        "The scores on PC1 and PC2 are uncorrelated. Does that make them independent? Say why.",
        "No. A correlation of zero says only that there is no straight-line relationship. "
        "Independence says that knowing one score tells you nothing about the other. If the points "
        "lie on a symmetric arch, the scores are uncorrelated, and yet the score on PC2 can be "
        "worked out from that on PC1.",
        [
            "Uncorrelated means that there is no linear relationship.",
            "Independent means that one says nothing at all about the other.",
            "It gives an example of a curved relationship with no correlation.",
        ],
    ),
]


def in_words(number: int) -> Question:
    """Return the essay at this position, as a question."""
    _, section, task, model_answer, points = ESSAYS[number]
    return Question("in_words", number, [HOW], [written(task, model_answer, points)], section)
