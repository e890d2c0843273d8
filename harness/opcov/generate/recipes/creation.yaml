zeros_like ones_like: $(x<a,b>)
full_like: $(x<a,b>, 3)
new_zeros new_ones: $(x<a,b>, x.shape)
new_full: $(x<a,b>, x.shape, 3)
zeros ones: $(x<a,b>.shape, dtype=dtype, device=device)
full: $(x<a,b>.shape, 3, dtype=dtype, device=device)
eye: x<a,b>; $(@a, @b, dtype=dtype, device=device)
tril_indices triu_indices: x<a,b>; $(@a, @b, device=device)
arange scalar_tensor: x<a>; $(@a, dtype=dtype, device=device)
linspace logspace: x<a>; $(0, 1, @a, dtype=dtype, device=device)
signal.windows.bartlett signal.windows.blackman signal.windows.cosine signal.windows.exponential signal.windows.gaussian signal.windows.hamming signal.windows.hann signal.windows.kaiser signal.windows.nuttall signal.windows.general_hamming: x<a>; $(@a, dtype=dtype, device=device)
signal.windows.general_cosine: x<a>; $(@a, a=[0.5, 0.3], dtype=dtype, device=device)
empty_like: {call: "$(x<a,b>)", compare: shape}
empty: {call: "$(x<a,b>.shape, dtype=dtype, device=device)", compare: shape}
empty_permuted: {call: "$(x<a,b>.shape, (1, 0), dtype=dtype, device=device)", compare: shape}
empty_strided: {call: "$(x<a,b>.shape, (@b, 1), dtype=dtype, device=device)", compare: shape}
new_empty: {call: "$(x<a,b>, x.shape)", compare: shape}
new_empty_strided: {call: "$(x<a,b>, x.shape, (@b, 1))", compare: shape}
