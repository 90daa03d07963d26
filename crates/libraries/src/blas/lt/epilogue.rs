//! What follows a product: scaling, a bias, an activation or its gradient, and sums for the bias's gradient.

use super::descriptors::{Attribute, Description, Epilogue, FactorMode, UNSET};
use super::matmul::Oriented;
use crate::blas::elements::Run;
use crate::blas::product::{Factor, Product, Tile};
use crate::blas::types::Operation;
use crate::blas::view::View;
use crate::fortran::{Array, Call, Operand, matrix, packed, strided};
use crate::{DataType, Error, Host, Int, Number, Ptr, PtrMut, Result, require};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

const SCALES: [Attribute; 5] = [
    Attribute::A_SCALE_POINTER,
    Attribute::B_SCALE_POINTER,
    Attribute::C_SCALE_POINTER,
    Attribute::D_SCALE_POINTER,
    Attribute::EPILOGUE_AUX_SCALE_POINTER,
];
/// For the result, and for the auxiliary matrix.
const MAXIMA: [Attribute; 2] = [Attribute::AMAX_D_POINTER, Attribute::EPILOGUE_AUX_AMAX_POINTER];

/// The bits of an epilogue.
const DRELU: Epilogue = Epilogue(8);
const BGRAD: Epilogue = Epilogue(16);
const DGELU: Epilogue = Epilogue(64);
const AUXILIARY: Epilogue = Epilogue(128);

/// Alpha or beta.
#[derive(Clone, Copy)]
enum Weight {
    Zero,
    One(Factor),
    ByRow(Operand),
}

#[derive(Clone, Copy)]
pub struct Finish {
    description: Description,
    weights: [Weight; 2],
    c: Oriented,
    d: Oriented,
    bias: Operand,
    /// For a rectifier it has a bit for each element.
    auxiliary: Operand,
}

impl Finish {
    pub fn new(
        description: Description, mode: FactorMode, [alpha, beta]: [usize; 2], scale: DataType, [c, d]: [Oriented; 2],
    ) -> Result<Self> {
        let (m, n) = d.1.shape(d.0.rows, d.0.columns);
        let has = |bits: Epilogue| description[Attribute::EPILOGUE] & bits.0 as u64 != 0;
        let one = |address| Factor::new(address, scale, mode == FactorMode::DEVICE).map(Weight::One);
        let by_row = |address, stride| Weight::ByRow(packed(strided(Array::new(address, scale), stride as Int), m));
        let weights = match mode {
            FactorMode::HOST | FactorMode::DEVICE => [one(alpha)?, one(beta)?],
            FactorMode::DEVICE_VECTOR => [by_row(alpha, 0), by_row(beta, 0)],
            _ => {
                let beta = if mode == FactorMode::ALPHA_DEVICE_VECTOR_BETA_ZERO { Weight::Zero } else { one(beta)? };
                [by_row(alpha, description[Attribute::ALPHA_VECTOR_BATCH_STRIDE]), beta]
            }
        };

        let array = |[address, data, stride]: [Attribute; 3], usual| {
            let data = if description[data] == UNSET { usual } else { DataType(description[data] as i32) };
            strided(Array::new(description[address] as usize, data), description[stride] as Int)
        };
        let usual = match d.0.array.data {
            DataType::R_8I => scale,
            data if data.is_float8() => c.0.array.data,
            other => other,
        };
        let is_summed = [BGRAD, Epilogue::BGRADA, Epilogue::BGRADB].into_iter().any(has);
        let bias = array([Attribute::BIAS_POINTER, Attribute::BIAS_DATA_TYPE, Attribute::BIAS_BATCH_STRIDE], usual);
        let length = if has(Epilogue::BGRADB) { n } else { m * Int::from(is_summed || has(Epilogue::BIAS)) };
        let bias = packed(bias.written(is_summed), length).checked()?;

        let places =
            [Attribute::EPILOGUE_AUX_POINTER, Attribute::EPILOGUE_AUX_DATA_TYPE, Attribute::EPILOGUE_AUX_BATCH_STRIDE];
        let (values, pitch) =
            (array(places, usual).written(!has(DRELU) && !has(DGELU)), description[Attribute::EPILOGUE_AUX_LD] as Int);
        let auxiliary = match has(AUXILIARY) {
            false => packed(bias.array, 0),
            true if has(Epilogue::GELU) || has(DGELU) => matrix(values, m, n, pitch),
            true => {
                require(pitch % 8 == 0)?;
                let bits = Array { data: DataType::R_8U, stride: values.stride.map(|stride| stride / 8), ..values };
                matrix(bits, (m + 7) / 8, n, pitch / 8)
            }
        };
        require(
            [bias, auxiliary.checked()?].iter().all(|operand| operand.bytes() == 0.0 || operand.array.address != 0),
        )?;
        Ok(Self { description, weights, c, d, bias, auxiliary })
    }

    fn has(&self, bits: Epilogue) -> bool {
        self.description[Attribute::EPILOGUE] & bits.0 as u64 != 0
    }

    /// It is no more than BLAS's own product does.
    pub fn is_plain(&self) -> bool {
        let is_in_place = Operand { array: self.c.0.array.written(true), ..self.c.0 } == self.d.0;
        let is_unscaled = SCALES.iter().chain(&MAXIMA).all(|&at| self.description[at] == 0);
        let is_by_columns = [self.c.1, self.d.1] == [Operation::N; 2];
        self.has(Epilogue::DEFAULT)
            && matches!(self.weights[0], Weight::One(_))
            && is_in_place
            && is_unscaled
            && is_by_columns
    }

    pub fn submit<T: Number>(self, call: Call, product: Product, batch: Int) -> Result<()> {
        if T::IS_COMPLEX && !self.has(Epilogue::DEFAULT) {
            return Err(Error::Unsupported("an epilogue on complex numbers"));
        }
        require(batch >= 0)?;
        let time = product.nanoseconds::<T>() + self.d.0.bytes();
        call.run(time * batch as f64, move |host| {
            let maxima = [const { AtomicU32::new(0) }; 2];
            let items = if (batch as usize) < host.threads() { 1 } else { batch as usize };
            host.each(items, |first| {
                (first..batch as usize).step_by(items).try_for_each(|item| self.run::<T>(host, product, item, &maxima))
            })?;
            let wanted = MAXIMA.iter().zip(&maxima).filter(|(at, _)| self.description[**at] != 0);
            wanted
                .into_iter()
                .try_for_each(|(&at, bits)| host.write(PtrMut::new(self.description[at] as usize), bits.load(Relaxed)))
        })
    }

    /// `maxima` holds the bits of floats that are not negative, which compare as the floats do.
    fn run<T: Number>(&self, host: &Host, product: Product, item: usize, maxima: &[AtomicU32; 2]) -> Result<()> {
        let m = product.sizes[0];
        let mut scales = [T::one(); 5];
        for (scale, at) in scales.iter_mut().zip(SCALES).filter(|(_, at)| self.description[*at] != 0) {
            *scale = T::from_f64(host.read(Ptr::<f32>::new(self.description[at] as usize))?.into());
        }
        let [of_a, of_b, of_c, of_d, of_auxiliary] = scales;
        let column_of = |weight, scale: T| {
            let mut values = vec![T::zero(); m];
            match weight {
                Weight::Zero => {}
                Weight::One(factor) => values.fill(factor.get(host)?),
                Weight::ByRow(vector) => Run::new(vector.reach(host, item)?, vector.array.data).load(&mut values),
            }
            Result::Ok(values.into_iter().map(|value| value * scale).collect::<Vec<_>>())
        };
        let (alphas, betas) = (column_of(self.weights[0], of_a * of_b)?, column_of(self.weights[1], of_c)?);
        let biases =
            column_of(if self.has(Epilogue::BIAS) { Weight::ByRow(self.bias) } else { Weight::Zero }, T::one())?;
        let c =
            betas.iter().any(|beta| !beta.is_zero()).then(|| View::of(self.c.0, self.c.1, host, item)).transpose()?;
        let (d, auxiliary) =
            (View::of(self.d.0, self.d.1, host, item)?, View::of(self.auxiliary, Operation::N, host, item)?);
        let (views, bias) = (product.views(host, item)?, Run::new(self.bias.reach(host, item)?, self.bias.array.data));
        let store = |values: &mut [T], place: Run, scale: T, which: usize| {
            if self.description[MAXIMA[which]] != 0 {
                let largest = values.iter().map(|value| (value.to_wide().re.abs() as f32).to_bits()).max();
                maxima[which].fetch_max(largest.unwrap_or(0), Relaxed);
            }
            values.iter_mut().for_each(|value| *value *= scale);
            place.store(values);
        };

        product.each_buffered(host, views, self.has(BGRAD), |Tile { rows, columns }, sums: &mut [T]| {
            let (mut other, mut totals) = (vec![T::zero(); rows.len()], vec![T::zero(); rows.len()]);
            for (column, values) in columns.clone().zip(sums.chunks_mut(rows.len())) {
                values
                    .iter_mut()
                    .zip(&alphas[rows.clone()])
                    .zip(&biases[rows.clone()])
                    .for_each(|((x, &alpha), &bias)| *x = alpha * *x + bias);
                if let Some(c) = c {
                    c.column(rows.start, column).load(&mut other);
                    values
                        .iter_mut()
                        .zip(&betas[rows.clone()])
                        .zip(&other)
                        .for_each(|((x, &beta), &old)| *x += beta * old);
                }
                if self.has(Epilogue::RELU) || self.has(DRELU) {
                    self.rectify(values, auxiliary.column(rows.start / 8, column));
                } else if self.has(DGELU) {
                    auxiliary.column(rows.start, column).load(&mut other);
                    values.iter_mut().zip(&other).for_each(|(x, &input)| *x *= gelu(input).1);
                } else if self.has(Epilogue::GELU) {
                    if self.has(AUXILIARY) {
                        other.copy_from_slice(values);
                        store(&mut other, auxiliary.column(rows.start, column), of_auxiliary, 1);
                    }
                    values.iter_mut().for_each(|x| *x = gelu(*x).0);
                }
                totals.iter_mut().zip(&*values).for_each(|(total, &x)| *total += x);
                store(values, d.column(rows.start, column), of_d, 0);
            }
            self.has(BGRAD).then(|| bias.skip(rows.start).store(&totals));
        })?;

        if self.has(Epilogue::BGRADA) || self.has(Epilogue::BGRADB) {
            let turned = View {
                operation: if views[1].operation == Operation::N { Operation::T } else { Operation::N },
                ..views[1]
            };
            let summed = if self.has(Epilogue::BGRADA) { views[0] } else { turned };
            let [mut totals, mut values] = [(); 2].map(|()| vec![T::zero(); self.bias.rows as usize]);
            for column in 0..product.sizes[2] {
                summed.column(0, column).load(&mut values);
                totals.iter_mut().zip(&values).for_each(|(total, &x)| *total += x);
            }
            bias.store(&totals);
        }
        Ok(())
    }

    /// The rectifier, which may note in a mask what it let pass; or its gradient, which reads that.
    fn rectify<T: Number>(&self, values: &mut [T], mask: Run) {
        let passes = |x: &T| x.to_wide().re > 0.0;
        for (at, eight) in values.chunks_mut(8).enumerate() {
            let own = || eight.iter().rev().fold(0, |bits: u8, x| bits << 1 | u8::from(passes(x)));
            let bits = if self.has(DRELU) { mask.skip(at).first::<f32>() as u8 } else { own() };
            (self.has(AUXILIARY) && !self.has(DRELU)).then(|| mask.skip(at).store(&[f32::from(bits)]));
            eight.iter_mut().enumerate().for_each(|(bit, x)| *x = if bits >> bit & 1 == 1 { *x } else { T::zero() });
        }
    }
}

/// The approximation by a hyperbolic tangent, written as a logistic function; and its derivative.
fn gelu<T: Number>(x: T) -> (T, T) {
    let [linear, cubic] = [1.0, 0.044715].map(|factor| T::from_f64(factor * (8.0 / std::f64::consts::PI).sqrt()));
    let gate = T::one() / (T::one() + (-(x * (linear + cubic * x * x))).exp());
    (x * gate, gate + x * gate * (T::one() - gate) * (linear + T::from_f64(3.0) * cubic * x * x))
}
