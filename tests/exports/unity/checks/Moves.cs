using System;
using System.Collections.Generic;
using Feelsmith;
using UnityEngine;

static partial class Check
{
    [Check]
    static void AMoverMakesTheEditorsJumpAtAnyRateAndPlaysItsCues()
    {
        Begin();
        foreach (float rate in new[] { 50f, 60, 144 })
        {
            SpriteRenderer hero = MakeSprite();
            var mover = new FeelsmithMover(hero);
            var feats = new List<FeatKind>();
            mover.Did += feats.Add;
            Vector3 place = Vector3.zero, velocity = Vector3.zero;
            float apex = 0;
            for (int step = 0; step < 2 * rate; ++step)
            {
                velocity = mover.Steer(Vector3.right, step > 2, velocity, place.y <= 0, 1 / rate);
                place += velocity * (1 / rate);
                if (place.y <= 0)
                    place.y = velocity.y = 0;
                hero.transform.position = place;
                apex = Math.Max(apex, place.y);
            }
            Near(apex, 156.27f / 32, 0.01f);
            Near(velocity.x, 8);
            Near(mover.Focus.x, place.x, 0.2f);
            Expect(string.Join(" ", feats.FindAll(each => each != FeatKind.Stride)) == "Jump Apex Land", string.Join(" ", feats));
        }
        Run(2);
        Expect(QuadCount() > 0 && AudioSource.Plays > 0);
    }
}
