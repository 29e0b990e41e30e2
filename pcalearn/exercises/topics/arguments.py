"""Short proofs. Each line needs the one before it, so that only one order is right."""

from typing import NamedTuple


class Proof(NamedTuple):
    claim: str
    lines: list[str]
    false: dict[str, str]  # lines that do not belong, and what is wrong with each


PROOFS = [
    Proof(
        "C is a covariance matrix, with Cu = λu, Cv = μv and λ ≠ μ. Prove that u and v are "
        "orthogonal.",
        [
            "C is symmetric, so (Cu)ᵀv = uᵀ(Cv).",
            "Putting in the eigenvalues gives λuᵀv = μuᵀv.",
            "So (λ − μ)uᵀv = 0.",
            "The first factor is not zero, so uᵀv = 0.",
        ],
        {
            "Every covariance matrix has CᵀC = I.":
                "That would make C orthogonal, but C is only symmetric.",
            "Any two different unit vectors are orthogonal.":
                "Two unit vectors can meet at any angle.",
        },
    ),
    Proof(
        "Z is a centered table with the covariance matrix C. The columns of E are orthonormal "
        "eigenvectors, so CE = EΛ with Λ diagonal. Prove that the scores T = ZE are uncorrelated.",
        [
            "The scores are centered, so their covariance matrix is TᵀT / (n − 1).",
            "With T = ZE, that is EᵀZᵀZE / (n − 1).",
            "By the definition of C, that is EᵀCE.",
            "By the eigenvector equation, that is EᵀEΛ.",
            "The columns are orthonormal, so that is Λ, which is diagonal.",
        ],
        {
            "The transpose of ZE is ZᵀEᵀ.": "Transposing reverses the order: it is EᵀZᵀ.",
            "The columns of Z are centered, so ZᵀZ = I.": "ZᵀZ is n − 1 times C.",
        },
    ),
    Proof(
        "Z is a centered table with the covariance matrix C, and Ce = λe for a unit vector e. "
        "Prove that λ ≥ 0.",
        [
            "Multiplying Ce = λe by eᵀ gives λ = eᵀCe.",
            "By the definition of C, that is eᵀZᵀZe / (n − 1).",
            "That is the squared length of Ze, over n − 1.",
            "A squared length is never negative, and so neither is λ.",
        ],
        {
            "No entry of a covariance matrix is negative.": "A covariance can be negative.",
            "No symmetric matrix has a negative eigenvalue.":
                "−I is symmetric, and its eigenvalues are −1.",
        },
    ),
    Proof(
        "C has orthonormal eigenvectors e₁, …, eₘ, and λ₁ is its largest eigenvalue. Prove that no "
        "unit vector u has a variance uᵀCu above λ₁.",
        [
            "Write u = c₁e₁ + … + cₘeₘ.",
            "Then Cu = c₁λ₁e₁ + … + cₘλₘeₘ.",
            "Multiplying by uᵀ gives uᵀCu = c₁²λ₁ + … + cₘ²λₘ.",
            "That is at most λ₁(c₁² + … + cₘ²).",
            "The bracket is the squared length of u, so the bound is λ₁.",
        ],
        {
            "Since u has length 1, c₁ + … + cₘ = 1.": "It is the squares that add up to 1.",
            "Every unit vector is an eigenvector of C.": "C changes the direction of most vectors.",
        },
    ),
    Proof(
        "A centered row z has the score t = zᵀu on a unit vector u. Prove that the u with the most "
        "variance has the least squared reconstruction error.",
        [
            "The residual z − tu is orthogonal to u.",
            "By Pythagoras, ‖z‖² = t² + ‖z − tu‖².",
            "Summed over the rows, the total of ‖z‖² is (n − 1) × variance + squared error.",
            "The left side of that sum does not depend on u, so more variance is less error.",
        ],
        {
            "The residual z − tu is always orthogonal to z.": "It is orthogonal to u, not to z.",
            "The variance of the scores is the same for every u.":
                "It changes with u. Only its sum with the error stays the same.",
        },
    ),
    Proof(
        "A centered table has the singular value decomposition Z = USVᵀ, where U and V have "
        "orthonormal columns and S is diagonal. Prove that the columns of V are "
        "eigenvectors of its covariance matrix C.",
        [
            "Putting in the decomposition gives ZᵀZ = VSUᵀUSVᵀ.",
            "The columns of U are orthonormal, so that is VS²Vᵀ.",
            "Dividing by n − 1 gives C = VS²Vᵀ / (n − 1).",
            "Multiplying that by V gives CV = VS² / (n − 1), and S² is diagonal.",
        ],
        {
            "The transpose of USVᵀ is UᵀSV.": "Transposing reverses the order: it is VSUᵀ.",
            "The eigenvalues of C are the diagonal of S.": "They are its squares, over n − 1.",
        },
    ),
    Proof(
        "C = EΛEᵀ, where the columns of E are orthonormal eigenvectors and Λ is diagonal. Prove "
        "that the eigenvalues add up to the total variance.",
        [
            "The total variance is the sum of the diagonal of C, which is its trace.",
            "Putting in the decomposition, that is the trace of EΛEᵀ.",
            "AB and BA have the same trace, so that is the trace of ΛEᵀE.",
            "Since EᵀE = I, that is the trace of Λ, the sum of the eigenvalues.",
        ],
        {
            "The trace of a product of matrices is the product of their separate traces.":
                "That holds for determinants.",
            "Each eigenvalue is the variance of one variable.": "It is that of one component.",
        },
    ),
    Proof(
        "E is square, with orthonormal columns, and a row z has the scores t = Eᵀz. Prove that the "
        "row and its scores have the same length.",
        [
            "The squared length of the scores is tᵀt.",
            "Putting in the scores, that is (Eᵀz)ᵀ(Eᵀz).",
            "Transposing reverses a product, so that is zᵀEEᵀz.",
            "Since EEᵀ = I, that is zᵀz, the squared length of the row.",
        ],
        {
            "Every matrix with orthonormal columns is symmetric.": "Most rotations are not.",
            "The columns have length 1, so each score is equal to one entry of z.":
                "A score is a weighted sum of all of them.",
        },
    ),
    Proof(
        "Every value in a table is multiplied by c. Its covariance matrix was C, with Ce = λe. "
        "Prove that e is still an eigenvector, and find its new eigenvalue.",
        [
            "The means are multiplied by c too, so the centered table Z becomes cZ.",
            "So the covariance matrix becomes (cZ)ᵀ(cZ) / (n − 1).",
            "Taking out both factors of c, that matrix is c²C.",
            "Multiplying e by it gives c²λe, so the new eigenvalue is c²λ.",
        ],
        {
            "Subtracting the means removes the factor c from every one of the values.":
                "Centering removes a shift, but not a factor.",
            "A covariance is linear in the table, so each one is multiplied by c.":
                "Both of its factors are, which makes c².",
        },
    ),
    Proof(
        "Two standardized variables have the correlation r > 0. Prove that PC1 lies at 45°.",
        [
            "Their covariance matrix is [[1, r], [r, 1]].",
            "Its characteristic equation is (1 − λ)² − r² = 0.",
            "The larger root is λ = 1 + r.",
            "With that root, an eigenvector (x, y) has −rx + ry = 0.",
            "So x = y, which is the line at 45°.",
        ],
        {
            "Standardizing makes the two variables uncorrelated.": "It leaves r as it was.",
            "Both variances are 1, so both eigenvalues are 1.": "That is so only if r = 0.",
        },
    ),
    Proof(
        "Z is a centered table with the covariance matrix C, and its third column is the sum of "
        "the other two. Prove that C has an eigenvalue of zero.",
        [
            "With v = (1, 1, −1), every entry of Zv is zero.",
            "Multiplying that by Zᵀ gives ZᵀZv = 0.",
            "Dividing by n − 1 gives Cv = 0.",
            "That is 0 times v, and v is not the zero vector, so 0 is an eigenvalue.",
        ],
        {
            "C times the zero vector is zero, so that vector is an eigenvector.":
                "An eigenvector is never the zero vector.",
            "The third column must have variance zero.": "It varies as the sum of the others does.",
        },
    ),
    Proof(
        "Z is a centered table with the covariance matrix C, and Ce = λe for a unit vector e. "
        "Prove that the scores t = Ze have the variance λ.",
        [
            "The scores have mean zero, so their variance is tᵀt / (n − 1).",
            "With t = Ze, that is eᵀZᵀZe / (n − 1).",
            "By the definition of C, that is eᵀCe.",
            "By the eigenvector equation, that is λeᵀe.",
            "The length of e is 1, so that is λ.",
        ],
        {
            "Since the vector e has length 1, the scores t have length 1 too.":
                "The length of t depends on the data.",
            "C is symmetric and e is a unit vector, so Ce = e.":
                "C stretches e by λ, which need not be 1.",
        },
    ),
]  # fmt: skip

BY_LAGRANGE = [
    Proof(
        "X has the covariance matrix Σ. Derive the unit vector a that maximizes Var(aᵀX).",
        [
            "Form the Lagrangian L = aᵀΣa − λ(aᵀa − 1).",
            "Its gradient with respect to a is 2Σa − 2λa.",
            "Setting that to zero gives Σa = λa.",
            "Then the variance is aᵀΣa = λaᵀa = λ.",
            "So take the eigenvector with the largest eigenvalue.",
        ],
        {
            "The multiplier λ must be 1, since a has length 1.":
                "It is an eigenvalue of Σ, which can have any size.",
            "The constraint is that the entries of a add up to 1.": "Their squares add up to 1.",
            "Every point where the gradient is zero is a maximum.":
                "The gradient is zero at a minimum too.",
        },
    ),
    Proof(
        "X has the covariance matrix Σ, and PC1 is e₁. Derive the unit vector a that maximizes "
        "Var(aᵀX) while aᵀe₁ = 0.",
        [
            "Form the Lagrangian L = aᵀΣa − λ(aᵀa − 1) − μaᵀe₁.",
            "Setting its gradient to zero gives 2Σa − 2λa − μe₁ = 0.",
            "Multiplying by e₁ᵀ leaves μ = 0, since e₁ᵀa = 0 and e₁ᵀΣa = λ₁e₁ᵀa = 0.",
            "So Σa = λa, and the variance is λ.",
            "Of the eigenvectors orthogonal to e₁, take the one with the largest eigenvalue.",
        ],
        {
            "The gradient of μaᵀe₁ with respect to a is μa.":
                "That term is linear in a, so its gradient is μe₁.",
            "Since a is orthogonal to e₁, Σa = 0.": "Only e₁ᵀΣa is zero.",
            "The multiplier μ is always equal to λ₁.": "It turns out to be zero.",
        },
    ),
    Proof(
        "X has the covariance matrix Σ. Derive the unit vector a that minimizes Var(aᵀX).",
        [
            "Form the Lagrangian L = aᵀΣa − λ(aᵀa − 1).",
            "Setting its gradient to zero gives 2Σa − 2λa = 0.",
            "So a is an eigenvector of Σ, with the eigenvalue λ.",
            "The variance along such a unit vector is aᵀΣa = λ.",
            "So take the eigenvector with the smallest eigenvalue.",
        ],
        {
            "The least variance is at a = 0, so that is the answer.": "Zero is not a unit vector.",
            "The gradient of aᵀΣa with respect to a is Σ.": "The gradient is the vector 2Σa.",
            "A minimum needs a negative multiplier λ.": "λ is a variance, and is never negative.",
        },
    ),
    Proof(
        "Two variables have the variances 5 and 2, and the covariance 2. Derive the unit vector "
        "(x, y) along which the variance is largest.",
        [
            "Form the Lagrangian L = 5x² + 4xy + 2y² − λ(x² + y² − 1).",
            "Its derivatives are zero when (5 − λ)x + 2y = 0 and 2x + (2 − λ)y = 0.",
            "Those have a nonzero solution only if (5 − λ)(2 − λ) − 4 = 0.",
            "The roots are 6 and 1, and λ is the variance, so take 6.",
            "With that λ, x = 2y, and the unit vector is (2, 1) / √5.",
        ],
        {
            "The variance along (x, y) is 5x² + 2y².": "That leaves out the covariance term, 4xy.",
            "The constraint is x + y = 1.": "A unit vector has x² + y² = 1.",
            "No direction has a variance above 5.": "The best direction has the variance 6.",
        },
    ),
    Proof(
        "Z is a centered table. Derive the unit vector a for which the rows' projections on a "
        "leave the least squared error.",
        [
            "By Pythagoras, the error is the sum of all squares in Z, minus aᵀZᵀZa.",
            "Only the last term depends on a, so maximize it, subject to aᵀa = 1.",
            "The Lagrangian for that is L = aᵀZᵀZa − λ(aᵀa − 1).",
            "Setting its gradient to zero gives ZᵀZa = λa.",
            "Then aᵀZᵀZa = λ, so take the eigenvector with the largest eigenvalue.",
        ],
        {
            "The least error is along the direction of least variance.": "That has the most error.",
            "Z is centered, so Za = 0 for every a.": "Only the mean of the entries of Za is zero.",
            "The error is the same for every unit vector a.": "It falls as the variance rises.",
        },
    ),
]  # fmt: skip
