# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 64e5ce247719

fft.fft.along:
  op: torch.fft.fft
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.fft(x, dim=0)

fft.fft.along.int:
  op: torch.fft.fft
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fft.fft(x, dim=0)

fft.fft.across:
  op: torch.fft.fft
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.fft.fft(x, dim=1)

fft.fft.last_along:
  op: torch.fft.fft
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.fft(x, dim=1)

fft.fft.last_across:
  op: torch.fft.fft
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.fft(x, dim=0)

fft.fft2.first:
  op: torch.fft.fft2
  inputs:
    x: {shape: [n, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.fft2(x)

fft.fft2.first.int:
  op: torch.fft.fft2
  inputs:
    x: {shape: [n, 2, 4]}
  dtypes: [int64]
  run: torch.fft.fft2(x)

fft.fft2.last:
  op: torch.fft.fft2
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: torch.fft.fft2(x)

fft.fftn.first:
  op: torch.fft.fftn
  inputs:
    x: {shape: [n, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.fftn(x)

fft.fftn.first.int:
  op: torch.fft.fftn
  inputs:
    x: {shape: [n, 4]}
  dtypes: [int64]
  run: torch.fft.fftn(x)

fft.fftn.last:
  op: torch.fft.fftn
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.fftn(x)

fft.fftshift.along:
  op: torch.fft.fftshift
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.fftshift(x, dim=0)

fft.fftshift.along.bf16:
  op: torch.fft.fftshift
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.fft.fftshift(x, dim=0)

fft.fftshift.along.int:
  op: torch.fft.fftshift
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fft.fftshift(x, dim=0)

fft.fftshift.across:
  op: torch.fft.fftshift
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.fft.fftshift(x, dim=1)

fft.fftshift.last_along:
  op: torch.fft.fftshift
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.fftshift(x, dim=1)

fft.fftshift.last_across:
  op: torch.fft.fftshift
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.fftshift(x, dim=0)

fft.hfft.along:
  op: torch.fft.hfft
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.hfft(x, dim=0)

fft.hfft.along.int:
  op: torch.fft.hfft
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fft.hfft(x, dim=0)

fft.hfft.across:
  op: torch.fft.hfft
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.fft.hfft(x, dim=1)

fft.hfft.last_along:
  op: torch.fft.hfft
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.hfft(x, dim=1)

fft.hfft.last_across:
  op: torch.fft.hfft
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.hfft(x, dim=0)

fft.hfft2.first:
  op: torch.fft.hfft2
  inputs:
    x: {shape: [n, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.hfft2(x)

fft.hfft2.first.int:
  op: torch.fft.hfft2
  inputs:
    x: {shape: [n, 2, 4]}
  dtypes: [int64]
  run: torch.fft.hfft2(x)

fft.hfft2.last:
  op: torch.fft.hfft2
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: torch.fft.hfft2(x)

fft.hfftn.first:
  op: torch.fft.hfftn
  inputs:
    x: {shape: [n, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.hfftn(x)

fft.hfftn.first.int:
  op: torch.fft.hfftn
  inputs:
    x: {shape: [n, 4]}
  dtypes: [int64]
  run: torch.fft.hfftn(x)

fft.hfftn.last:
  op: torch.fft.hfftn
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.hfftn(x)

fft.ifft.along:
  op: torch.fft.ifft
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.ifft(x, dim=0)

fft.ifft.along.int:
  op: torch.fft.ifft
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fft.ifft(x, dim=0)

fft.ifft.across:
  op: torch.fft.ifft
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.fft.ifft(x, dim=1)

fft.ifft.last_along:
  op: torch.fft.ifft
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.ifft(x, dim=1)

fft.ifft.last_across:
  op: torch.fft.ifft
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.ifft(x, dim=0)

fft.ifft2.first:
  op: torch.fft.ifft2
  inputs:
    x: {shape: [n, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.ifft2(x)

fft.ifft2.first.int:
  op: torch.fft.ifft2
  inputs:
    x: {shape: [n, 2, 4]}
  dtypes: [int64]
  run: torch.fft.ifft2(x)

fft.ifft2.last:
  op: torch.fft.ifft2
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: torch.fft.ifft2(x)

fft.ifftn.first:
  op: torch.fft.ifftn
  inputs:
    x: {shape: [n, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.ifftn(x)

fft.ifftn.first.int:
  op: torch.fft.ifftn
  inputs:
    x: {shape: [n, 4]}
  dtypes: [int64]
  run: torch.fft.ifftn(x)

fft.ifftn.last:
  op: torch.fft.ifftn
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.ifftn(x)

fft.ifftshift.along:
  op: torch.fft.ifftshift
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.ifftshift(x, dim=0)

fft.ifftshift.along.bf16:
  op: torch.fft.ifftshift
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.fft.ifftshift(x, dim=0)

fft.ifftshift.along.int:
  op: torch.fft.ifftshift
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fft.ifftshift(x, dim=0)

fft.ifftshift.across:
  op: torch.fft.ifftshift
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.fft.ifftshift(x, dim=1)

fft.ifftshift.last_along:
  op: torch.fft.ifftshift
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.ifftshift(x, dim=1)

fft.ifftshift.last_across:
  op: torch.fft.ifftshift
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.ifftshift(x, dim=0)

fft.ihfft.along:
  op: torch.fft.ihfft
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.ihfft(x, dim=0)

fft.ihfft.along.int:
  op: torch.fft.ihfft
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fft.ihfft(x, dim=0)

fft.ihfft.across:
  op: torch.fft.ihfft
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.fft.ihfft(x, dim=1)

fft.ihfft.last_along:
  op: torch.fft.ihfft
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.ihfft(x, dim=1)

fft.ihfft.last_across:
  op: torch.fft.ihfft
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.ihfft(x, dim=0)

fft.ihfft2.first:
  op: torch.fft.ihfft2
  inputs:
    x: {shape: [n, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.ihfft2(x)

fft.ihfft2.first.int:
  op: torch.fft.ihfft2
  inputs:
    x: {shape: [n, 2, 4]}
  dtypes: [int64]
  run: torch.fft.ihfft2(x)

fft.ihfft2.last:
  op: torch.fft.ihfft2
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: torch.fft.ihfft2(x)

fft.ihfftn.first:
  op: torch.fft.ihfftn
  inputs:
    x: {shape: [n, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.ihfftn(x)

fft.ihfftn.first.int:
  op: torch.fft.ihfftn
  inputs:
    x: {shape: [n, 4]}
  dtypes: [int64]
  run: torch.fft.ihfftn(x)

fft.ihfftn.last:
  op: torch.fft.ihfftn
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.ihfftn(x)

fft.irfft.along:
  op: torch.fft.irfft
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.irfft(x, dim=0)

fft.irfft.along.int:
  op: torch.fft.irfft
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fft.irfft(x, dim=0)

fft.irfft.across:
  op: torch.fft.irfft
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.fft.irfft(x, dim=1)

fft.irfft.last_along:
  op: torch.fft.irfft
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.irfft(x, dim=1)

fft.irfft.last_across:
  op: torch.fft.irfft
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.irfft(x, dim=0)

fft.irfft2.first:
  op: torch.fft.irfft2
  inputs:
    x: {shape: [n, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.irfft2(x)

fft.irfft2.first.int:
  op: torch.fft.irfft2
  inputs:
    x: {shape: [n, 2, 4]}
  dtypes: [int64]
  run: torch.fft.irfft2(x)

fft.irfft2.last:
  op: torch.fft.irfft2
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: torch.fft.irfft2(x)

fft.irfftn.first:
  op: torch.fft.irfftn
  inputs:
    x: {shape: [n, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.irfftn(x)

fft.irfftn.first.int:
  op: torch.fft.irfftn
  inputs:
    x: {shape: [n, 4]}
  dtypes: [int64]
  run: torch.fft.irfftn(x)

fft.irfftn.last:
  op: torch.fft.irfftn
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.irfftn(x)

fft.rfft.along:
  op: torch.fft.rfft
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.rfft(x, dim=0)

fft.rfft.along.int:
  op: torch.fft.rfft
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fft.rfft(x, dim=0)

fft.rfft.across:
  op: torch.fft.rfft
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.fft.rfft(x, dim=1)

fft.rfft.last_along:
  op: torch.fft.rfft
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.rfft(x, dim=1)

fft.rfft.last_across:
  op: torch.fft.rfft
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.rfft(x, dim=0)

fft.rfft2.first:
  op: torch.fft.rfft2
  inputs:
    x: {shape: [n, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.rfft2(x)

fft.rfft2.first.int:
  op: torch.fft.rfft2
  inputs:
    x: {shape: [n, 2, 4]}
  dtypes: [int64]
  run: torch.fft.rfft2(x)

fft.rfft2.last:
  op: torch.fft.rfft2
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: torch.fft.rfft2(x)

fft.rfftn.first:
  op: torch.fft.rfftn
  inputs:
    x: {shape: [n, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fft.rfftn(x)

fft.rfftn.first.int:
  op: torch.fft.rfftn
  inputs:
    x: {shape: [n, 4]}
  dtypes: [int64]
  run: torch.fft.rfftn(x)

fft.rfftn.last:
  op: torch.fft.rfftn
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fft.rfftn(x)

istft.first:
  op: torch.istft
  inputs:
    x: {shape: [n, 3, 4]}
  dtypes: [complex64]
  modes: [forward, no_dispatcher, backward]
  run: torch.istft(x, n_fft=4)

istft.last:
  op: torch.istft
  inputs:
    x: {shape: [3, 3, n]}
  dtypes: [complex64]
  modes: [forward, backward]
  run: torch.istft(x, n_fft=4)

stft.first:
  op: torch.stft
  inputs:
    x: {shape: [n, 8]}
  modes: [forward, no_dispatcher, backward]
  run: torch.stft(x, n_fft=4, hop_length=2, return_complex=True)
