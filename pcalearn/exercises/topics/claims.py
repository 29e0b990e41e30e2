"""Statements about PCA, each with the reason that it is true or false."""

from typing import NamedTuple


class Claims(NamedTuple):
    true: dict[str, str]
    false: dict[str, str]


IN_THEORY = Claims(
    true={
        "The scores on different components are uncorrelated.":
            "With the eigenvectors as the columns of E, their covariance EᵀCE is diagonal.",
        "The eigenvalues add up to the sum of the variables' variances.":
            "Both sums are equal to the trace of C.",
        "No eigenvalue of C is negative.":
            "Each is the variance along a direction, and a variance is never negative.",
        "The variance of PC1 is at least that of any single variable.":
            "PC1 has the most variance of all directions, the variables' own axes included.",
        "Reversing the sign of an eigenvector gives an equally good component.":
            "If Ce = λe, then C(−e) = λ(−e).",
        "Adding 10 to every value of one variable leaves C unchanged.":
            "The mean rises by 10 too, so the centered values stay the same.",
        "Keeping all the components preserves the distances between rows.":
            "Orthonormal axes only turn or mirror the cloud.",
        "Doubling every value multiplies each eigenvalue by 4.":
            "Variances and covariances are in squared units.",
        "The scores on each component have mean zero.":
            "They are weighted sums of centered columns.",
        "If one variable is the sum of two others, C has an eigenvalue of zero.":
            "That variable minus the two others is constant, so one direction has no variance.",
        "The determinant of C is the product of its eigenvalues.":
            "That holds for every square matrix.",
        "The squared weights in each unit eigenvector add up to 1.":
            "That sum is the squared length of the vector.",
        "Putting the rows in another order leaves C unchanged.":
            "Each entry of C is a sum over the rows, and a sum does not depend on its order.",
        "Dividing by n instead of n − 1 leaves the shares of variance unchanged.":
            "Every eigenvalue shrinks by the same factor, and so does their total.",
        "Reversing the sign of one variable leaves the eigenvalues unchanged.":
            "That only mirrors the cloud, which keeps its shape.",
        "The variance of the last component is at most that of every variable.":
            "The last component has the least variance of all directions, the axes included.",
        "Eigenvectors of C with different eigenvalues are orthogonal.":
            "That holds for every symmetric matrix, and C is symmetric.",
        "Multiplying all the values by 3 leaves the eigenvectors unchanged.":
            "C is multiplied by 9, which changes its eigenvalues but not their directions.",
        "PC1 explains at least 1/m of the total variance, where m is the number of variables.":
            "The largest of m eigenvalues cannot be less than their mean.",
    },
    false={
        "The scores on different components are independent.":
            "They are uncorrelated, but one may still be a curved function of another.",
        "The eigenvalues add up to the number of variables.":
            "That holds for a correlation matrix. Here they add up to the total variance.",
        "No entry of C is negative.":
            "A covariance is negative if one variable tends to fall as the other rises.",
        "Each eigenvalue is the standard deviation of the scores on its component.":
            "An eigenvalue is the variance of the scores, which is the square of that.",
        "The weights in each unit eigenvector add up to 1.":
            "It is the squares of the weights that add up to 1.",
        "Multiplying one variable by 10 leaves the eigenvectors unchanged.":
            "That variable's variance is multiplied by 100, and PC1 turns toward it.",
        "Keeping two components preserves the distances between rows.":
            "Any difference between two rows along the other components is lost.",
        "Doubling every value doubles each eigenvalue.":
            "An eigenvalue is a variance, in squared units, so it is multiplied by 4.",
        "PC1 explains at least half of the total variance.":
            "With m uncorrelated variables of equal variance, it explains only 1/m.",
        "Any orthonormal set of axes gives scores that are uncorrelated.":
            "The original axes are orthonormal, and the variables may well be correlated.",
        "The eigenvalues of C are the entries on its diagonal.":
            "That is so only when all the covariances are zero.",
        "The trace of C is the product of its eigenvalues.":
            "The trace is their sum, and the determinant is their product.",
        "Every entry of C lies between −1 and 1.":
            "That holds for correlations. A covariance has units, and can be of any size.",
        "All the weights in PC1 have the same sign.":
            "Two variables that are negatively correlated may well get opposite signs.",
        "The scores on every component have variance 1.":
            "The eigenvector has length 1, but the variance of its scores is the eigenvalue.",
        "Dividing by n instead of n − 1 leaves the eigenvalues unchanged.":
            "C is multiplied by (n − 1) / n, and so is each eigenvalue.",
        "The correlation matrix has the same eigenvectors as C.":
            "Standardizing stretches each axis by its own factor, which turns the components.",
        "The scores on PC1 are uncorrelated with each of the original variables.":
            "They are uncorrelated with the other components, but are made from the variables.",
        "PC1 lies along the axis of the variable with the largest variance.":
            "It leans toward that axis, but the covariances turn it away.",
    },
)  # fmt: skip

IN_PRACTICE = Claims(
    true={
        "One extreme row can decide the direction of PC1.":
            "Variance is made of squares, so a far row counts for a great deal.",
        "PCA makes no use of class labels.":
            "The components are found from the variables' covariances alone.",
        "A component of small variance may be the best one for predicting an outcome.":
            "The components are ranked with no regard to any outcome.",
        "Standardizing the variables can change which of them dominate PC1.":
            "A variable with a large variance dominates only until every variance is made 1.",
        "When two eigenvalues are close, their eigenvectors vary a lot between samples.":
            "Every direction in their plane has nearly the same variance.",
        "Test rows should be centered with the means of the training rows.":
            "They must go through the very transformation that was fitted.",
        "Two programs may give opposite signs for PC1, and both be right.":
            "The sign of an eigenvector is arbitrary.",
        "An outlier can look ordinary in a plot of PC1 and PC2.":
            "It may stand out only along the other components.",
        "With only three rows, at most two eigenvalues are above zero.":
            "Three points always lie in a plane, so they vary in two directions at the most.",
        "PCA can be computed without assuming a normal distribution.":
            "It needs only a covariance matrix, which any table of numbers has.",
        "To score a new row on PC1, you generally need all of its variables.":
            "A component is a weighted sum of all the variables, so none can go unmeasured.",
        "Entering one variable twice gives it more influence on the components.":
            "The two copies are perfectly correlated, and their shared direction counts double.",
        "In a table of pure noise, PC1 still explains more than an equal share.":
            "Chance correlations make some directions vary more, and PC1 picks the best of them.",
        "Taking logarithms of a skewed variable can change the components.":
            "A logarithm is not a change of unit, so it changes even the correlations.",
        "Standardizing can give a variable that is mostly noise as much say as any other.":
            "Every variable gets variance 1, whether its spread is signal or noise.",
        "A relationship that is strong but curved can go unnoticed.":
            "PCA works from covariances, which measure only straight-line relationships.",
    },
    false={
        "PCA selects the most useful variables, and discards the others.":
            "PCA selects no variables: each component is a combination of them all.",
        "PC1 is always the direction that best separates the classes.":
            "PCA never sees the classes, and they may differ along a direction of small variance.",
        "Standardizing never changes the shares of variance.":
            "It changes the matrix, and in general its eigenvalues.",
        "Kaiser's rule keeps no component when the variables are pure noise.":
            "By chance, about half of the eigenvalues are above their mean.",
        "The test rows should get a PCA of their own, fitted to them alone.":
            "That gives other axes, so their scores would mean something else.",
        "PCA can straighten a spiral of points into one component.":
            "PCA can only turn the axes and project on them, so it cannot unbend a curve.",
        "Keeping one more component can increase the error in rebuilding the fitted rows.":
            "Each further component takes its own variance out of the error, and adds none.",
        "A negative weight means that the variable is unimportant.":
            "Importance lies in the size of a weight. Its sign only gives the direction.",
        "After a varimax rotation, the kept components explain more variance in total.":
            "A rotation shares the kept variance out differently, but the total stays the same.",
        "In general, PC1 of two variables is the regression line of one on the other.":
            "Regression makes vertical errors small, and PCA perpendicular ones.",
        "If two components explain 90% of the variance, the others must be noise.":
            "Variance is not information, and a small component may hold a real effect.",
        "A large share for PC1 proves that one hidden cause drives all the variables.":
            "One variable in small units can do that alone, and correlation proves no cause.",
        "Variables should always be standardized, even when they share a unit.":
            "It is a choice. With one unit, a larger spread may be just what matters.",
        "Coding three cities as 1, 2 and 3 makes city a sound variable for PCA.":
            "PCA would treat the codes as amounts, though their order and spacing are arbitrary.",
        "Two rows that are close in a plot of PC1 and PC2 must be alike in every variable.":
            "They may be far apart along the components that the plot leaves out.",
        "PCA cannot be done when there are more variables than rows.":
            "It can, although n rows give at most n − 1 eigenvalues above zero.",
    },
)  # fmt: skip
